import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError, messageOf, systemCodeOf } from '../errors';
import type { Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { isUnchanged, patternsDigest, signatureOf, type Signature } from '../sources/progress';
import { noteActivity } from '../state/activity';
import { requireConnection } from '../state/connection';
import { ShippingHeld } from './retry';
import { Shipper, type Shipped } from './shipper';

const POLL_MS = 3000;
/** How often all checkpoints are consulted, which also gives unreadable files another try. */
const REVIEW_MS = 600_000;
/** After this long a failing request is given up, to start over with the saved connection. */
const PATIENCE_MS = 600_000;
const HOLD_MS = { incompatible: 900_000, otherwise: 60_000 };

export interface WatchEvents {
  onShipped: (shipped: Shipped) => void;
  onProblem: (message: string) => void;
  onPolicyChange: (change: string) => void;
}

/** Polls the agents' folders and ships what changes. No failure of server or disk ends it. */
export class Watch {
  /** Lets a quiet poll get by on `stat` alone, with no checkpoint read and no request. */
  private handled = new Map<string, Signature>();
  private destination: string | null = null;
  private patterns: string | null = null;
  private reviewedAt = 0;

  constructor(
    private readonly folders: Folders,
    private readonly events: WatchEvents,
    private readonly stop: AbortSignal,
  ) {}

  async runUntilStopped(): Promise<void> {
    try {
      for (;;) await sleep(await this.poll(), undefined, { signal: this.stop });
    } catch (error) {
      if (!this.stop.aborted) throw error;
    }
  }

  /** Returns how long to wait before the next poll. */
  async poll(): Promise<number> {
    try {
      await this.shipChanges();
      return POLL_MS;
    } catch (error) {
      if (!(error instanceof CommandError) && systemCodeOf(error) === null) throw error;
      noteActivity(this.folders, { problem: messageOf(error) });
      this.events.onProblem(messageOf(error));
      const failure = error instanceof ShippingHeld ? error.failure : null;
      const hold = failure?.kind === 'incompatible' ? HOLD_MS.incompatible : HOLD_MS.otherwise;
      return Math.max(hold, Math.min(failure?.retryAfterMs ?? 0, HOLD_MS.incompatible));
    }
  }

  private async shipChanges(): Promise<void> {
    const sources = sourcesOf(findStores());
    const changed = sources.filter(
      (found) => !isUnchanged(found, this.handled.get(found.source.path)),
    );
    const isReviewDue = Date.now() - this.reviewedAt > REVIEW_MS;
    if (changed.length === 0 && !isReviewDue) return;

    const shipper = await Shipper.open(this.folders, requireConnection(this.folders), {
      forMs: PATIENCE_MS,
      onRetry: ({ message }) => this.events.onProblem(message),
      stop: this.stop,
    });
    const { checkpoints, customRules, policyChanges } = shipper;
    for (const change of policyChanges) this.events.onPolicyChange(change);
    const patterns = patternsDigest(customRules);
    const reviewsAll =
      isReviewDue || checkpoints.destination !== this.destination || patterns !== this.patterns;
    const shipped = await shipper.ship(reviewsAll ? sources : changed);
    if (reviewsAll) {
      checkpoints.forgetVanished(sources.map(({ source }) => source.path));
      this.reviewedAt = Date.now();
    }
    this.destination = checkpoints.destination;
    this.patterns = patterns;
    this.handled = new Map(sources.map((found) => [found.source.path, signatureOf(found)]));
    this.events.onShipped(shipped);
  }
}
