import { ensure } from '@burnwhy/contract';
import { repoNameOf } from '@burnwhy/privacy';
import { homedir } from 'node:os';
import { dirname, relative, sep } from 'node:path';
import { Checkouts } from '../machine/checkouts';
import { ownFolders } from '../machine/folders';
import { mainCheckoutOf } from '../machine/git';

/** A file, named so that it is the same one in every clone and worktree of its repository. */
export interface RepoFile {
  repo: string | null;
  path: string;
}

/** Which repository a path is in. It keeps what it finds on disk, so it is short-lived. */
export class Places {
  private readonly checkouts = new Checkouts(ownFolders(), homedir());
  private readonly names = new Map<string, string>();

  repoOf(directory: string): string | null {
    const checkout = this.checkouts.around(directory);
    if (!checkout) return null;
    const { root, remote } = checkout;
    return ensure(this.names, root, () => repoNameOf(remote ?? '') ?? mainCheckoutOf(root));
  }

  fileAt(path: string): RepoFile {
    const root = this.checkouts.around(dirname(path))?.root;
    return {
      repo: this.repoOf(dirname(path)),
      path: root === undefined ? path : relative(root, path).replaceAll(sep, '/'),
    };
  }
}
