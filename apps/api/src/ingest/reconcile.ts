import { isDeepStrictEqual } from 'node:util';

/** A value, and the version of the adapter that read it. */
export interface Versioned<Value> {
  value: Value;
  adapterVersion: number;
}

interface Rules<Row extends Versioned<unknown>> {
  identify: (row: Row) => string;
  merge: (known: Row['value'], next: Row['value']) => Row['value'];
}

interface Reconciled<Row> {
  /** The rows to store, one for each identity. */
  writes: Row[];
  /** Those of them that say something new, rather than the same at a higher version. */
  changes: Row[];
}

/** Compares as stored: key order and undefined fields make no difference. */
function saySame(left: unknown, right: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(left)), JSON.parse(JSON.stringify(right)));
}

/** Applies arrivals in order: a higher version wins outright, and equal versions merge. */
export function reconcile<Row extends Versioned<unknown>>(
  stored: readonly Row[],
  arrivals: readonly Row[],
  { identify, merge }: Rules<Row>,
): Reconciled<Row> {
  const before = new Map(stored.map((row) => [identify(row), row]));
  const after = new Map<string, Row>();
  for (const next of arrivals) {
    const identity = identify(next);
    const known = after.get(identity) ?? before.get(identity);
    if (!known || next.adapterVersion > known.adapterVersion) {
      after.set(identity, next);
    } else if (next.adapterVersion === known.adapterVersion) {
      after.set(identity, { ...next, value: merge(known.value, next.value) });
    }
  }

  const result: Reconciled<Row> = { writes: [], changes: [] };
  for (const [identity, row] of after) {
    const old = before.get(identity);
    const isChange = !old || !saySame(old.value, row.value);
    if (isChange) result.changes.push(row);
    if (isChange || old.adapterVersion !== row.adapterVersion) result.writes.push(row);
  }
  return result;
}
