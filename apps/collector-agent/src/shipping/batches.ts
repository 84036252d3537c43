import {
  BATCH_LIMITS,
  sumOf,
  WIRE_FORMAT,
  type IngestBatch,
  type Receipt,
  type SessionRecords,
  type SharingLevel,
  type SourceChunk,
} from '@burnwhy/contract';
import { gzipSync } from 'node:zlib';
import { STRETCH_CHUNKS, STRETCH_RECORDS, STRETCH_TEXT_LENGTH } from '../sources/chunk-pile';
import type { Stretch } from '../sources/stretches';
import { VERSION } from '../version';

export function batchOf(sources: SourceChunk[]): IngestBatch {
  return { format: WIRE_FORMAT, shipperVersion: VERSION, sources };
}

export interface Counts {
  sessions: number;
  records: number;
  texts: number;
  retractions: number;
}

export function countsOf(chunks: readonly SourceChunk[]): Counts {
  const sessions = chunks.flatMap((chunk) => chunk.sessions);
  return {
    sessions: sessions.length,
    records: sumOf(sessions, ({ records }) => records.length),
    texts: sumOf(sessions, ({ texts = [] }) => texts.length),
    retractions: sumOf(chunks, ({ retractions }) => retractions.length),
  };
}

/** The repositories that a batch speaks of, and whether it has text of theirs. */
export function reposOf(
  chunks: readonly SourceChunk[],
): { repo: string | null; level: SharingLevel }[] {
  const levels = new Map<string | null, SharingLevel>();
  for (const { session, records, texts } of chunks.flatMap(({ sessions }) => sessions)) {
    const requests = records.filter((record) => record.kind === 'request');
    for (const { repo = null } of [session, ...requests]) {
      if (levels.get(repo) !== 'text') levels.set(repo, texts?.length ? 'text' : 'metadata');
    }
  }
  return Array.from(levels, ([repo, level]) => ({ repo, level }));
}

/** The request's body; null when no server would take a batch of this size. */
export function bodyOf(chunks: SourceChunk[], receipt?: Receipt): Uint8Array<ArrayBuffer> | null {
  const counts = countsOf(chunks);
  const kinds = ['sessions', 'records', 'texts', 'retractions'] as const;
  if (kinds.some((kind) => counts[kind] > BATCH_LIMITS[kind])) return null;
  const json = Buffer.from(JSON.stringify({ ...batchOf(chunks), receipt }));
  if (json.length > BATCH_LIMITS.inflatedBytes) return null;
  const body = gzipSync(json);
  return body.length > BATCH_LIMITS.bodyBytes ? null : body;
}

/** Small sources travel together. It reads no further than the group that it gives. */
export function* inGroups(stretches: Iterable<Stretch>): Generator<Stretch[]> {
  let group: Stretch[] = [];
  let chunks = 0;
  let size = 0;
  let textLength = 0;
  for (const stretch of stretches) {
    group.push(stretch);
    chunks += Math.max(stretch.chunks.length, 1);
    const { records, retractions } = countsOf(stretch.chunks);
    size += records + retractions;
    const texts = stretch.chunks
      .flatMap(({ sessions }) => sessions)
      .flatMap((session) => session.texts ?? []);
    textLength += sumOf(texts, ({ text }) => text.length);
    const isFull = size >= STRETCH_RECORDS || textLength >= STRETCH_TEXT_LENGTH;
    if (!isFull && chunks < STRETCH_CHUNKS) continue;
    yield group;
    group = [];
    chunks = size = textLength = 0;
  }
  if (group.length > 0) yield group;
}

function halves<Item>(items: readonly Item[]): [Item[], Item[]] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
}

/** Records go before texts. Null for a single one of either. */
function halveSession({
  session,
  records,
  texts = [],
}: SessionRecords): [SessionRecords, SessionRecords] | null {
  if (records.length + texts.length <= 1) return null;
  const middle = Math.ceil((records.length + texts.length) / 2);
  const textMiddle = Math.max(middle - records.length, 0);
  return [
    { session, records: records.slice(0, middle), texts: texts.slice(0, textMiddle) },
    { session, records: records.slice(middle), texts: texts.slice(textMiddle) },
  ];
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
  if (sessions.length > 1) {
    const [early, late] = halves(sessions);
    return split({ sessions: early }, { sessions: late });
  }
  const parts = sessions[0] && halveSession(sessions[0]);
  return parts ? split({ sessions: [parts[0]] }, { sessions: [parts[1]] }) : null;
}
