import type { SharingLevel } from '@burnwhy/contract';
import { isBelow, repoNameOf, type Checkout } from '@burnwhy/privacy';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { readJsonFile, writeJsonFileIfPossible } from '../state/json-file';
import type { Folders } from './folders';
import { checkoutAt, configuredAt } from './git';

const rememberedSchema = z.record(z.string(), z.string());
/** Repositories whose folder now holds another. */
const formerSchema = z.array(z.object({ root: z.string(), repo: z.string(), until: z.number() }));

interface LookBack {
  since: number;
  levelOf: (repo: string | null) => SharingLevel;
}

/** Finds the checkout around a directory, and remembers it: worktrees get deleted. */
export class Checkouts {
  private readonly path: string;
  /** The repository's name, by the root of its checkout. */
  private readonly remembered: Map<string, string>;
  private readonly formerPath: string;
  private readonly former: z.infer<typeof formerSchema>;
  private lookBack: LookBack | null = null;
  private rememberer: ((directory: string) => void) | null = null;
  private readonly found = new Map<string, Checkout | null>();

  constructor(
    folders: Folders,
    private readonly home: string,
  ) {
    this.path = join(folders.state, 'checkouts.json');
    this.remembered = new Map(Object.entries(readJsonFile(this.path, rememberedSchema) ?? {}));
    this.formerPath = join(folders.state, 'former-checkouts.json');
    this.former = readJsonFile(this.formerPath, formerSchema) ?? [];
  }

  /**
   * From now on, a folder stands for the strictest repository that it has held since that time.
   * Else cloning into a used folder would send the old one's transcripts at the new one's level.
   */
  lookBackTo(since: number, levelOf: LookBack['levelOf']): void {
    this.lookBack = { since, levelOf };
  }

  /** For a second thread, whose writes would undo the first one's. It only says where it looked. */
  leaveRememberingTo(rememberer: (directory: string) => void): void {
    this.rememberer = rememberer;
  }

  /** Every checkout that a transcript has named, the latest first. Some are gone. */
  get roots(): string[] {
    return [...this.remembered.keys()].reverse();
  }

  around(directory: string): Checkout | null {
    let checkout = this.found.get(directory);
    if (checkout === undefined) {
      checkout = isAbsolute(directory) ? this.search(resolve(directory)) : null;
      this.found.set(directory, checkout);
      this.rememberer?.(directory);
    }
    return checkout && this.strictestAt(checkout);
  }

  private strictestAt(present: Checkout): Checkout {
    if (!this.lookBack) return present;
    const { since, levelOf } = this.lookBack;
    let strictest = present;
    for (const { root, repo, until } of this.former) {
      if (root !== present.root || until <= since) continue;
      const level = levelOf(repoNameOf(strictest.remote ?? ''));
      if (isBelow(levelOf(repo), level)) strictest = { root, remote: `https://${repo}` };
    }
    return strictest;
  }

  private search(directory: string): Checkout | null {
    // A home under git holds dotfiles. It must not claim every folder below it.
    for (let root = directory; root !== this.home && root !== dirname(root); root = dirname(root)) {
      const live = checkoutAt(root, this.home);
      if (live) {
        if (!this.rememberer) this.remember(root, live.remote);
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
    const before = this.remembered.get(root);
    if (repo === null || before === repo) return;
    if (before !== undefined) {
      this.former.push({ root, repo: before, until: configuredAt(root) });
      writeJsonFileIfPossible(this.formerPath, this.former);
    }
    this.remembered.set(root, repo);
    writeJsonFileIfPossible(this.path, Object.fromEntries(this.remembered));
  }
}
