import type { RuleConfig } from '@burnwhy/contract';
import { loadDevice } from '../machine/device';
import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import { isUpToDate } from '../sources/progress';
import { readingContext } from '../sources/reading-context';
import { readStretches, type Stretch } from '../sources/stretches';
import { noteActivity } from '../state/activity';
import { Checkpoints } from '../state/checkpoints';
import type { Connection } from '../state/connection';
import { quarantine } from '../state/quarantine';
import { inGroups, recordCountOf } from './batches';
import { deliver, type Rejection } from './deliver';
import { adoptPolicy } from './policy-changes';
import { persist, ShippingHeld, type Patience } from './retry';
import { ServerClient } from './server-client';

export interface Shipped {
  /** Sources sent to their end. */
  sources: number;
  records: number;
  rejected: number;
}

/** What a destination has yet to acknowledge, read only as fast as it is taken. */
export function* unsentStretches(
  folders: Folders,
  sources: readonly FoundSource[],
  checkpoints: Checkpoints | null,
  customRules: RuleConfig['custom'],
): Generator<Stretch> {
  const context = readingContext(folders, { device: loadDevice(folders), customRules });
  for (const found of sources) {
    const saved = checkpoints?.read(found.source.path)?.progress ?? null;
    if (!isUpToDate(found, saved, customRules)) yield* readStretches(found, saved, context);
  }
}

/** Ships to one server. A checkpoint moves only after the server has acknowledged a commit. */
export class Shipper {
  private constructor(
    private readonly folders: Folders,
    private readonly client: ServerClient,
    private readonly patience: Patience,
    readonly checkpoints: Checkpoints,
    /** The team's, and never a local file's: what leaves is what the policy shows. */
    readonly customRules: RuleConfig['custom'],
    /** How the policy differs from the one fetched before it. */
    readonly policyChanges: readonly string[],
  ) {}

  /** Fetches the policy, which also tells whose checkpoints apply. */
  static async open(folders: Folders, connection: Connection, given: Patience): Promise<Shipper> {
    const patience: Patience = {
      ...given,
      onRetry: (failure) => {
        noteActivity(folders, { problem: failure.message });
        given.onRetry(failure);
      },
    };
    const client = new ServerClient(connection, patience.stop);
    const answer = await persist(() => client.fetchPolicy(), patience);
    if (answer.kind !== 'ok') throw new ShippingHeld(answer);
    const { destination, rules } = answer.value;
    const changes = adoptPolicy(folders, answer.value);
    noteActivity(folders, { problem: null });
    const checkpoints = new Checkpoints(folders, destination);
    return new Shipper(folders, client, patience, checkpoints, rules.custom, changes);
  }

  pending(sources: readonly FoundSource[]): FoundSource[] {
    return sources.filter(
      (found) =>
        !isUpToDate(found, this.checkpoints.read(found.source.path)?.progress, this.customRules),
    );
  }

  async ship(
    sources: readonly FoundSource[],
    onProgress?: (soFar: Shipped) => void,
  ): Promise<Shipped> {
    const shipped: Shipped = { sources: 0, records: 0, rejected: 0 };
    const unsent = unsentStretches(this.folders, sources, this.checkpoints, this.customRules);
    for (const group of inGroups(unsent)) {
      // A source with a record missing must not replace what the server holds of it.
      const chunks = group.map((stretch) =>
        this.rejectedBefore(stretch) > 0 ? { ...stretch.chunk, complete: false } : stretch.chunk,
      );
      const rejections = await deliver(this.client, chunks, this.patience);
      quarantine(this.folders, rejections);
      for (const stretch of group) this.checkpoint(stretch, rejections);
      noteActivity(this.folders, { lastShippedAt: new Date().toISOString(), problem: null });

      shipped.sources += group.filter(({ chunk }) => chunk.complete).length;
      shipped.records += chunks.reduce((sum, chunk) => sum + recordCountOf(chunk), 0);
      shipped.records -= rejections.length;
      shipped.rejected += rejections.length;
      onProgress?.(shipped);
    }
    return shipped;
  }

  private rejectedBefore({ progress, startsOver }: Stretch): number {
    return startsOver ? 0 : (this.checkpoints.read(progress.path)?.rejected ?? 0);
  }

  private checkpoint(stretch: Stretch, rejections: Rejection[]): void {
    const own = rejections.filter(({ source }) => source === stretch.chunk.key);
    const rejected = this.rejectedBefore(stretch) + own.length;
    this.checkpoints.save({ progress: stretch.progress, rejected });
  }
}
