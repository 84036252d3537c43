import type { IngestAck, SharedRecord, SharedText, SourceChunk } from '@burnwhy/contract';
import { inEnglish } from '@burnwhy/messages';
import { halve } from './batches';
import { ShippingHeld } from './retry';
import type { Answer } from './server-client';

export interface Rejection {
  /** The source's key. */
  source: string;
  record?: SharedRecord;
  /** Without its words, which are never written to disk. */
  text?: Pick<SharedText, 'record' | 'field'>;
  reason: string;
}

type Send = (chunks: SourceChunk[]) => Promise<Answer<IngestAck>>;

/** Returns once the server has committed or rejected every record. Else throws `ShippingHeld`. */
export async function deliver(send: Send, chunks: SourceChunk[]): Promise<Rejection[]> {
  const answer = await send(chunks);
  if (answer.kind === 'ok') return answer.value.rejected.map((one) => rejectionOf(chunks, one));
  if (answer.kind !== 'too-large') throw new ShippingHeld(answer);

  const halves = halve(chunks);
  if (halves) {
    const early = await deliver(send, halves[0]);
    // A source with a record missing must not replace what the server holds of it.
    const rest = halves[1].map((chunk) =>
      early.some(({ source }) => source === chunk.key) ? { ...chunk, complete: false } : chunk,
    );
    return [...early, ...(await deliver(send, rest))];
  }

  const [chunk] = chunks;
  const [lone] = chunk?.sessions ?? [];
  if (!chunk || !lone || !(lone.records[0] ?? lone.texts?.[0])) throw new ShippingHeld(answer);
  // The record is to blame only if the rest gets through: a proxy may be refusing everything.
  const sessions = chunk.sessions.map(({ session }) => ({ session, records: [] }));
  await deliver(send, [{ ...chunk, complete: false, sessions }]);
  const text = lone.records[0] ? undefined : true;
  const reason = inEnglish(answer.word);
  return [rejectionOf(chunks, { source: 0, session: 0, record: 0, text, reason })];
}

function rejectionOf(chunks: SourceChunk[], place: IngestAck['rejected'][number]): Rejection {
  const chunk = chunks[place.source];
  const session = chunk?.sessions[place.session];
  const rejection = { source: chunk?.key ?? '', reason: place.reason };
  if (!place.text) return { ...rejection, record: session?.records[place.record] };
  const text = session?.texts?.[place.record];
  return { ...rejection, text: text && { record: text.record, field: text.field } };
}
