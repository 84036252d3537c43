import { WIRE_FORMAT, type IngestBatch, type SourceChunk } from '@burnwhy/contract';
import { STRETCH_RECORDS, type Stretch } from '../sources/stretches';
import { VERSION } from '../version';

const MAX_SOURCES = 200;

export function batchOf(sources: SourceChunk[]): IngestBatch {
  return { format: WIRE_FORMAT, shipperVersion: VERSION, sources };
}

export function recordCountOf({ sessions }: SourceChunk): number {
  return sessions.reduce((sum, { records }) => sum + records.length, 0);
}

/** Small sources travel together. It reads no further than the group that it gives. */
export function* inGroups(stretches: Iterable<Stretch>): Generator<Stretch[]> {
  let group: Stretch[] = [];
  let size = 0;
  for (const stretch of stretches) {
    group.push(stretch);
    size += recordCountOf(stretch.chunk) + stretch.chunk.retractions.length;
    if (size < STRETCH_RECORDS && group.length < MAX_SOURCES) continue;
    yield group;
    group = [];
    size = 0;
  }
  if (group.length > 0) yield group;
}

function halves<Item>(items: readonly Item[]): [Item[], Item[]] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

/** Two smaller batches that say the same when sent in order; null when it cannot be divided. */
export function halve(chunks: readonly SourceChunk[]): [SourceChunk[], SourceChunk[]] | null {
  const [chunk] = chunks;
  if (!chunk) return null;
  if (chunks.length > 1) return halves(chunks);

  const { sessions, retractions } = chunk;
  const split = (
    first: Partial<SourceChunk>,
    second: Partial<SourceChunk>,
  ): [SourceChunk[], SourceChunk[]] => [
    [{ ...chunk, ...first, complete: false }],
    [{ ...chunk, ...second }],
  ];
  // Retractions go first, so that what they cancel is never billed even for a moment.
  if (retractions.length > 0 && sessions.length > 0) {
    return split({ sessions: [] }, { retractions: [] });
  }
  if (retractions.length > 1) {
    const [early, late] = halves(retractions);
    return split({ retractions: early }, { retractions: late });
  }
  const [only] = sessions;
  if (!only || (sessions.length === 1 && only.records.length <= 1)) return null;
  const [early, late] =
    sessions.length > 1
      ? halves(sessions)
      : halves(only.records).map((records) => [{ session: only.session, records }]);
  return split({ sessions: early }, { sessions: late });
}
