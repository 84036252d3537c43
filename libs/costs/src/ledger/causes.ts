import { type CauseKind, type Charge, groupBy, sumOf } from '@burnwhy/contract';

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
  return Array.from(groupBy(charges, keyOf).values(), (alike) => ({
    kind: alike[0].kind,
    name: alike[0].name,
    usd: sumOf(alike, ({ usd }) => usd),
  })).sort((left, right) => right.usd - left.usd);
}
