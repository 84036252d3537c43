import type { Folders } from '../machine/folders';
import type { FoundSource } from '../machine/stores';
import type { Stretch } from '../sources/stretches';
import { Checkpoints } from '../state/checkpoints';
import { countsOf, inGroups } from './batches';
import type { Courier } from './courier';
import { sendReadingAhead } from './read-ahead';
import { pendingOf, unsentStretches, type PendingSource } from './unsent';

export interface Shipped {
  /** Sources sent to their end. */
  sources: number;
  records: number;
  texts: number;
  rejected: number;
  /** Those of `records` and `texts` that the server took and did not keep. */
  discarded: { records: number; texts: number };
  /** Sources that had something new, none of which may leave. */
  withheldSources: number;
}

/** Ships to one server. A checkpoint moves only after the server has acknowledged a commit. */
export class Shipper {
  readonly checkpoints: Checkpoints;

  constructor(
    private readonly folders: Folders,
    readonly courier: Courier,
  ) {
    this.checkpoints = new Checkpoints(folders, courier.destination);
  }

  pending(sources: readonly FoundSource[]): PendingSource[] {
    return pendingOf(sources, this.checkpoints, this.courier.terms);
  }

  /** Passes over what is withheld, with no request, and says whether that was all there is. */
  passOverWithheld(sources: readonly FoundSource[]): boolean {
    const { terms } = this.courier;
    if (!terms.withholdsAny) return false;
    const pending = this.pending(sources);
    const rejected = rejectedIn(pending);
    for (const { chunks, progress } of unsentStretches(this.folders, pending, terms)) {
      if (chunks.length > 0) return false;
      this.checkpoints.save({ progress, rejected: rejected.get(progress.path) ?? 0 });
    }
    return true;
  }

  async ship(
    pending: readonly PendingSource[],
    onProgress?: (soFar: Shipped, group: readonly Stretch[]) => void,
  ): Promise<Shipped> {
    const shipped: Shipped = {
      sources: 0,
      records: 0,
      texts: 0,
      rejected: 0,
      discarded: this.courier.discarded,
      withheldSources: 0,
    };
    const rejected = rejectedIn(pending);
    const groups = inGroups(unsentStretches(this.folders, pending, this.courier.terms));
    await sendReadingAhead(groups, async (group) => {
      for (const { startsOver, progress } of group) if (startsOver) rejected.delete(progress.path);
      const leaving = group.filter(({ withheld }) => !withheld);
      // A source with a record missing must not replace what the server holds of it.
      const chunks = leaving.flatMap(({ chunks: own, progress }) =>
        rejected.get(progress.path) ? own.map((chunk) => ({ ...chunk, complete: false })) : own,
      );
      const rejections = chunks.length > 0 ? await this.courier.carry(chunks) : [];
      for (const stretch of group) {
        const { progress } = stretch;
        const own = rejections.filter(({ source }) =>
          stretch.chunks.some(({ key }) => key === source),
        );
        const count = (rejected.get(progress.path) ?? 0) + own.length;
        rejected.set(progress.path, count);
        this.checkpoints.save({ progress, rejected: count });
      }

      const { records, texts } = countsOf(chunks);
      const rejectedTexts = rejections.filter(({ text }) => text).length;
      shipped.sources += leaving.filter(
        ({ progress }) => progress.exhausted && !progress.unreadable,
      ).length;
      shipped.records += records - (rejections.length - rejectedTexts);
      shipped.texts += texts - rejectedTexts;
      shipped.rejected += rejections.length;
      shipped.withheldSources += group.length - leaving.length;
      onProgress?.(shipped, group);
    });
    return shipped;
  }
}

/** By the source's path. */
function rejectedIn(pending: readonly PendingSource[]): Map<string, number> {
  return new Map(
    pending.map(({ found, checkpoint }) => [found.source.path, checkpoint?.rejected ?? 0]),
  );
}
