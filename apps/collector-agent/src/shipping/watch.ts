import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { CommandError, messageOf, systemCodeOf } from '../errors';
import type { Folders } from '../machine/folders';
import { findStores, type FoundSource } from '../machine/stores';
import type { Terms } from '../sharing/terms';
import { isUnchanged, signatureOf, type Signature } from '../sources/progress';
import { noteProblem } from '../state/activity';
import { requireConnection } from '../state/connection';
import { configFile, readSharingConfig } from '../state/sharing-config';
import { Courier, SettingsChanged } from './courier';
import { Lookout } from './lookout';
import { ShippingHeld } from './retry';
import { Shipper, type Shipped } from './shipper';

const POLL_MS = 3000;
/** How often all checkpoints are consulted, which also gives unreadable files another try. */
const REVIEW_MS = 600_000;
/** A review reads a file for each source, so a very long history has them less often. */
const REVIEW_MS_PER_SOURCE = 200;
/** After this long a failing request is given up, to start over with the saved connection. */
const PATIENCE_MS = 600_000;
const HOLD_MS = { incompatible: 900_000, otherwise: 60_000 };

export interface WatchEvents {
  onShipped: (shipped: Shipped) => void;
  onProblem: (message: string) => void;
  onPolicyChange: (change: string) => void;
  onLostData: () => void;
  onPause: (paused: boolean) => void;
}

/** Polls the agents' folders and ships what changes. No failure of server or disk ends it. */
export class Watch {
  /** Lets a quiet poll get by on `stat` alone, with no checkpoint read and no request. */
  private readonly handled = new Map<string, { signature: Signature; readAt: number }>();
  /** The last that shipped all there was. */
  private last: Shipper | null = null;
  private paused = false;
  private reviewedAt = 0;
  private readonly lookout: Lookout;

  constructor(
    private readonly folders: Folders,
    private readonly events: WatchEvents,
    private readonly stop: AbortSignal,
  ) {
    this.lookout = new Lookout(findStores, [folders.config, configFile(folders)]);
  }

  async runUntilStopped(): Promise<void> {
    const wait = (ms: number): Promise<void> => sleep(ms, undefined, { signal: this.stop });
    try {
      for (;;) {
        await wait(await this.poll());
        while (this.last && !this.lookout.isLookDue()) await wait(POLL_MS);
      }
    } catch (error) {
      if (!this.stop.aborted) throw error;
    } finally {
      this.lookout.close();
    }
  }

  /** Returns how long to wait before the next poll. */
  async poll(): Promise<number> {
    try {
      await this.shipChanges();
      return POLL_MS;
    } catch (error) {
      // Some sources may have been sent under other terms than the rest.
      this.last = null;
      if (error instanceof SettingsChanged) return 0;
      if (!(error instanceof CommandError) && systemCodeOf(error) === null) throw error;
      noteProblem(this.folders, () => messageOf(error));
      this.events.onProblem(messageOf(error));
      const failure = error instanceof ShippingHeld ? error.failure : null;
      const hold = failure?.kind === 'incompatible' ? HOLD_MS.incompatible : HOLD_MS.otherwise;
      return Math.max(hold, Math.min(failure?.retryAfterMs ?? 0, HOLD_MS.incompatible));
    }
  }

  private async shipChanges(): Promise<void> {
    const config = readSharingConfig(this.folders);
    if (config.paused !== this.paused) this.events.onPause(config.paused);
    this.paused = config.paused;
    if (config.paused) return;

    const sources = this.lookout.look();
    const rested = sources.filter((found) => !this.isResting(found));
    const changed = rested.filter(
      (found) => !isUnchanged(found, this.handled.get(found.source.path)?.signature),
    );
    const isReviewDue =
      Date.now() - this.reviewedAt > Math.max(REVIEW_MS, sources.length * REVIEW_MS_PER_SOURCE) ||
      !isDeepStrictEqual(config, this.last?.courier.terms.config);
    // Even a request for the policy would tell the server when someone works on what is off.
    if (isReviewDue || (changed.length > 0 && !this.last?.passOverWithheld(changed))) {
      const shipper = await this.openShipper();
      const hasNewTerms = !isSame(shipper.courier.terms, this.last?.courier.terms);
      const due = hasNewTerms ? sources : isReviewDue ? rested : changed;
      const shipped = await shipper.ship(shipper.pending(due));
      if (hasNewTerms || isReviewDue) this.endReview(shipper, sources);
      this.last = shipper;
      this.events.onShipped(shipped);
    }
    for (const found of changed) {
      this.handled.set(found.source.path, { signature: signatureOf(found), readAt: Date.now() });
    }
  }

  /** A large database is read whole, and so not at every change. */
  private isResting({ source }: FoundSource): boolean {
    const readAt = this.handled.get(source.path)?.readAt ?? 0;
    return source.restMs > 0 && Date.now() < readAt + source.restMs;
  }

  private endReview({ checkpoints }: Shipper, sources: readonly FoundSource[]): void {
    const present = new Set(sources.map(({ source }) => source.path));
    checkpoints.forgetVanished([...present]);
    for (const path of this.handled.keys()) if (!present.has(path)) this.handled.delete(path);
    this.reviewedAt = Date.now();
  }

  private async openShipper(): Promise<Shipper> {
    const courier = await Courier.open(this.folders, requireConnection(this.folders), {
      forMs: PATIENCE_MS,
      onRetry: ({ word }) => this.events.onProblem(word()),
      stop: this.stop,
    });
    for (const change of courier.policyChanges) this.events.onPolicyChange(change);
    if (courier.hasLostData) this.events.onLostData();
    return new Shipper(this.folders, courier);
  }
}

function isSame(terms: Terms, other: Terms | undefined): boolean {
  return isDeepStrictEqual(
    [terms.config, terms.policy, terms.receiptBook],
    [other?.config, other?.policy, other?.receiptBook],
  );
}
