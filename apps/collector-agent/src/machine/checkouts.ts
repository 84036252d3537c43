import { repoNameOf, type Checkout } from '@burnwhy/privacy';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { readJsonFile, writeJsonFileIfPossible } from '../state/json-file';
import type { Folders } from './folders';
import { checkoutAt } from './git';

const rememberedSchema = z.record(z.string(), z.string());

/** Finds the checkout around a directory, and remembers it: worktrees get deleted. */
export class Checkouts {
  private readonly path: string;
  /** The repository's name, by the root of its checkout. */
  private readonly remembered: Map<string, string>;
  private readonly found = new Map<string, Checkout | null>();

  constructor(
    folders: Folders,
    private readonly home: string,
  ) {
    this.path = join(folders.state, 'checkouts.json');
    this.remembered = new Map(Object.entries(readJsonFile(this.path, rememberedSchema) ?? {}));
  }

  around(directory: string): Checkout | null {
    let checkout = this.found.get(directory);
    if (checkout === undefined) {
      checkout = isAbsolute(directory) ? this.search(resolve(directory)) : null;
      this.found.set(directory, checkout);
    }
    return checkout;
  }

  private search(directory: string): Checkout | null {
    // A home under git holds dotfiles. It must not claim every folder below it.
    for (let root = directory; root !== this.home && root !== dirname(root); root = dirname(root)) {
      const live = checkoutAt(root);
      if (live) {
        this.remember(root, live.remote);
        return { root, remote: live.remote };
      }
      const repo = this.remembered.get(root);
      if (repo !== undefined) return { root, remote: `https://${repo}` };
    }
    return null;
  }

  // The name is kept rather than the remote, which can hold a password.
  private remember(root: string, remote: string | null): void {
    const repo = remote === null ? null : repoNameOf(remote);
    if (repo === null || this.remembered.get(root) === repo) return;
    this.remembered.set(root, repo);
    writeJsonFileIfPossible(this.path, Object.fromEntries(this.remembered));
  }
}
