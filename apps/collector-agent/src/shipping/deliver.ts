import type { SharedRecord, SourceChunk } from '@burnwhy/contract';
import { batchOf, halve } from './batches';
import { persist, ShippingHeld, type Patience } from './retry';
import type { ServerClient } from './server-client';

export interface Rejection {
  /** The source's key. */
  source: string;
  record: SharedRecord | undefined;
  reason: string;
}

/** Returns once the server has committed or rejected every record. Else throws `ShippingHeld`. */
export async function deliver(
  client: ServerClient,
  chunks: SourceChunk[],
  patience: Patience,
): Promise<Rejection[]> {
  const answer = await persist(() => client.send(batchOf(chunks)), patience);
  if (answer.kind === 'ok') {
    return answer.value.rejected.map(({ source, session, record, reason }) => ({
      source: chunks[source]?.key ?? '',
      record: chunks[source]?.sessions[session]?.records[record],
      reason,
    }));
  }
  if (answer.kind !== 'too-large') throw new ShippingHeld(answer);

  const halves = halve(chunks);
  if (halves) {
    const [first, second] = halves;
    return [
      ...(await deliver(client, first, patience)),
      ...(await deliver(client, second, patience)),
    ];
  }

  const [chunk] = chunks;
  const [lone] = chunk?.sessions ?? [];
  if (!chunk || !lone?.records[0]) throw new ShippingHeld(answer);
  // The record is to blame only if the rest gets through: a proxy may be refusing everything.
  const rest = { ...chunk, complete: false, sessions: [{ ...lone, records: [] }] };
  await deliver(client, [rest], patience);
  return [{ source: chunk.key, record: lone.records[0], reason: answer.message }];
}
