import { type CauseKind, type Charge, ensure } from '@burnwhy/contract';

export type Cause = Omit<Charge, 'usd'>;

export function cause(kind: CauseKind, name: string | null = null): Cause {
  return { kind, name };
}

/** Tells causes, or savings, apart by kind and name. */
export function keyOf({ kind, name }: { kind: string; name: string | null }): string {
  return name === null ? kind : `${kind} ${name}`;
}

/** One charge for each cause, dearest first. */
export function totalByCause(charges: Iterable<Charge>): Charge[] {
  const totals: Charge[] = [];
  // Two lookups are much quicker than making one key, and this runs for every turn.
  const byKind = new Map<CauseKind, Map<string | null, Charge>>();
  for (const { kind, name, usd } of charges) {
    const byName = ensure(byKind, kind, () => new Map());
    let total = byName.get(name);
    if (!total) {
      total = { kind, name, usd: 0 };
      byName.set(name, total);
      totals.push(total);
    }
    total.usd += usd;
  }
  return totals.sort((left, right) => right.usd - left.usd);
}
