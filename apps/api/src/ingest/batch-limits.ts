import { BATCH_LIMITS, MAX_ENTRY_TYPES, sumOf } from '@burnwhy/contract';
import { PayloadTooLargeException } from '@nestjs/common';

// Lists are measured before they are validated: a few kilobytes of gzip can hold a million invalid
// items, and describing the fault of each would stall the server.

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** All items of one list field, across its owners. Refuses the batch if there are too many. */
function itemsOf(owners: readonly unknown[], name: string, limit: number): unknown[] {
  const lists = owners.map((owner) => fieldOf(owner, name)).filter((list) => Array.isArray(list));
  const count = lists.reduce((sum, list) => sum + list.length, 0);
  if (count <= limit) return lists.flat();
  throw new PayloadTooLargeException(
    `The batch has ${count} ${name}; at most ${limit} are allowed.`,
  );
}

/** Returns how many items the batch holds, of all kinds. */
export function enforceLimits(body: unknown): number {
  const sources = itemsOf([body], 'sources', BATCH_LIMITS.sources);
  const retractions = itemsOf(sources, 'retractions', BATCH_LIMITS.retractions);
  const sessions = itemsOf(sources, 'sessions', BATCH_LIMITS.sessions);
  const records = itemsOf(sessions, 'records', BATCH_LIMITS.records);
  const texts = itemsOf(sessions, 'texts', BATCH_LIMITS.texts);
  for (const tally of sources.map((source) => fieldOf(source, 'tally'))) {
    for (const name of ['bookkeeping', 'unknown']) itemsOf([tally], name, MAX_ENTRY_TYPES);
  }
  return sumOf([sources, retractions, sessions, records, texts], ({ length }) => length);
}
