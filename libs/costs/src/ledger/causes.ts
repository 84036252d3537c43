export type CauseKind =
  | 'startup'
  | 'prompts'
  | 'replies'
  | 'tool'
  | 'summary'
  | 'cache-rebuild'
  | 'output'
  | 'unrecorded';

export interface Cause {
  kind: CauseKind;
  /** The tool, or the reason for a cache rebuild. Null for every other kind. */
  name: string | null;
}

/** One cause's part of a request's price. */
export interface Charge extends Cause {
  usd: number;
}

export function cause(kind: CauseKind, name: string | null = null): Cause {
  return { kind, name };
}

/** A thread may use any number of tools; naming them all would make its ledger quadratic. */
const MAX_NAMED_CAUSES = 100;

/** Amounts by cause. Tools beyond the first hundred causes share one entry without a name. */
export class CauseTally {
  private readonly entries = new Map<string, { cause: Cause; amount: number }>();

  add(added: Cause, amount: number): void {
    if (amount === 0) return;
    const key = `${added.kind} ${added.name ?? ''}`;
    const entry = this.entries.get(key);
    const overflows = added.kind === 'tool' && this.entries.size >= MAX_NAMED_CAUSES;
    if (entry) entry.amount += amount;
    else if (overflows && added.name !== null) this.add(cause('tool'), amount);
    else this.entries.set(key, { cause: added, amount });
  }

  /** A new tally, with each amount multiplied by its cause's factor. */
  scaled(factorOf: (cause: Cause) => number): CauseTally {
    const copy = new CauseTally();
    for (const [key, entry] of this.entries) {
      const amount = entry.amount * factorOf(entry.cause);
      if (amount !== 0) copy.entries.set(key, { cause: entry.cause, amount });
    }
    return copy;
  }

  asCharges(): Charge[] {
    return Array.from(this.entries.values(), ({ cause: { kind, name }, amount }) => ({
      kind,
      name,
      usd: amount,
    }));
  }
}
