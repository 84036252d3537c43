import { MAX_PATH_LENGTH } from '@burnwhy/contract';
import type { SharerOptions } from '../options';
import { redactName } from '../redaction/redact-name';
import { clip } from './bounds';
import { fingerprint } from './digests';
import type { Mask } from './mask';
import { comparable, parentOf, pathWithin, resolvePath } from './paths';
import { repoNameOf } from './repo-name';

/** Turns directories and files into what may be said of them. */
export class Places {
  private readonly repoNames = new Map<string, string | null>();
  /** Nearly every record has the directory of the one before it. */
  private last: { cwd: string; repo: string | null } = { cwd: '', repo: null };

  constructor(
    private readonly options: Pick<SharerOptions, 'device' | 'checkoutOf'>,
    private readonly mask: Mask,
  ) {}

  /** For use on this machine only: the result is an absolute path. */
  resolve(path: string | null, directory: string | null): string | null {
    return path ? resolvePath(path, directory, this.options.device.home) : null;
  }

  /** The repository that a transcript names, else that of the checkout it was working in. */
  repoOf(remote: string | null, cwd: string | null): string | null {
    const named = this.repoName(remote);
    if (named !== null) return named;
    if (cwd !== null && cwd !== this.last.cwd) {
      const directory = this.resolve(cwd, null);
      const checkout = directory === null ? null : this.options.checkoutOf(directory);
      this.last = { cwd, repo: this.repoName(checkout?.remote) };
    }
    return cwd === null ? null : this.last.repo;
  }

  fingerprint(path: string, directory: string | null): string {
    const resolved = this.resolve(path, directory);
    return fingerprint(this.options.device.key, 'path', comparable(resolved ?? path));
  }

  /** A file's path from the root of its checkout, provided that this is a checkout of `repo`. */
  pathInRepo(path: string, directory: string | null, repo: string | undefined): string | undefined {
    const file = this.resolve(path, directory);
    if (file === null || repo === undefined) return undefined;
    const checkout = this.options.checkoutOf(parentOf(file));
    if (!checkout || this.repoName(checkout.remote) !== repo) return undefined;

    const root = this.resolve(checkout.root, null);
    if (root === null || this.holdsHome(root)) return undefined;
    const relative = pathWithin(root, file);
    return relative === null ? undefined : clip(this.mask(redactName(relative)), MAX_PATH_LENGTH);
  }

  /** Dotfiles are often kept by making the home a checkout. That must not publish all it holds. */
  private holdsHome(root: string): boolean {
    const home = this.resolve('~', null);
    return home !== null && pathWithin(root, home) !== null;
  }

  private repoName(remote: string | null | undefined): string | null {
    if (!remote) return null;
    let name = this.repoNames.get(remote);
    if (name === undefined) {
      name = repoNameOf(remote, this.options.device.host);
      this.repoNames.set(remote, name);
    }
    return name;
  }
}
