import { MAX_PATH_LENGTH, remembering } from '@burnwhy/contract';
import type { Checkout, SharerOptions } from '../options';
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
  private last: { path: string | null; repo?: string | null } = { path: null };

  private readonly resolveAlone = remembering((path) =>
    resolvePath(path, null, this.options.device.home),
  );

  constructor(
    private readonly options: Pick<SharerOptions, 'device' | 'checkoutOf' | 'witness'>,
    private readonly mask: Mask,
  ) {}

  /** For use on this machine only: the result is an absolute path. */
  resolve(path: string | null, directory: string | null): string | null {
    if (!path) return null;
    return directory === null
      ? this.resolveAlone(path)
      : resolvePath(path, directory, this.options.device.home);
  }

  /** The repository checked out around a path: null if it has no name, undefined if there is none. */
  repoAt(path: string | null): string | null | undefined {
    if (path !== this.last.path) {
      const checkout = this.checkoutAt(path);
      this.last = { path, repo: checkout ? this.repoName(checkout.remote) : undefined };
    }
    return this.last.repo;
  }

  /** The root of the checkout around a directory, else the directory; null for a home or above. */
  rootOf(cwd: string | null): string | null {
    const root = this.resolve(this.checkoutAt(cwd)?.root ?? cwd, null);
    // `/app` is as likely a route, and says nothing of anybody.
    return root !== null && /.[\\/]./.test(root) && !this.holdsHome(root) ? root : null;
  }

  private checkoutAt(path: string | null): Checkout | null {
    const resolved = this.resolve(path, null);
    return resolved === null ? null : this.options.checkoutOf(resolved);
  }

  fingerprint(path: string, directory: string | null): string {
    const fullest = this.resolve(path, directory) ?? path;
    const digest = fingerprint(this.options.device.key, 'path', comparable(fullest));
    this.options.witness?.path(digest, fullest);
    return digest;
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

  repoName(remote: string | null | undefined): string | null {
    if (!remote) return null;
    let name = this.repoNames.get(remote);
    if (name === undefined) {
      name = repoNameOf(remote, this.options.device.host);
      this.repoNames.set(remote, name);
    }
    return name;
  }
}
