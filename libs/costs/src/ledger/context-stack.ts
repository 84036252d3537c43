import type { Charge, RequestRecord } from '@burnwhy/contract';
import { type Cause, cause, keyOf } from './causes';
import type { ContextTrace, Frame } from './context-trace';
import type { FrameCosts } from './frame-costs';

/** A thread may use any number of tools; naming them all would make its ledger quadratic. */
const MAX_NAMED_CAUSES = 100;

export interface ContextPart extends Cause {
  tokens: number;
}

type Holding = Charge & ContextPart;

/** A thread's context, totalled by cause, as it changes from request to request. */
export class ContextStack {
  private readonly holdings = new Map<string, Holding>();

  /** Moves on to the next request, and returns what its input cost, by cause. */
  advance({ keptShare, added }: Frame, costs: FrameCosts | null): Charge[] {
    for (const [key, holding] of this.holdings) {
      holding.tokens *= holding.kind === 'startup' ? keptShare.startup : keptShare.rest;
      holding.usd = holding.tokens * (costs?.keptRate ?? 0);
      if (holding.tokens === 0) this.holdings.delete(key);
    }
    for (const [index, segment] of added.entries()) {
      const holding = this.holdingOf(segment.cause);
      holding.tokens += segment.tokens;
      holding.usd += costs?.added[index] ?? 0;
    }
    return Array.from(this.holdings.values(), ({ kind, name, usd }) => ({ kind, name, usd }));
  }

  /** What the context now holds, to the nearest token. */
  get parts(): ContextPart[] {
    return Array.from(this.holdings.values(), ({ kind, name, tokens }) => ({
      kind,
      name,
      tokens: Math.round(tokens),
    })).filter(({ tokens }) => tokens > 0);
  }

  /** Tools beyond the first hundred causes share one holding, without a name. */
  private holdingOf({ kind, name }: Cause): Holding {
    const key = keyOf({ kind, name });
    const known = this.holdings.get(key);
    if (known) return known;
    if (name !== null && this.holdings.size >= MAX_NAMED_CAUSES) return this.holdingOf(cause(kind));
    const holding = { kind, name, tokens: 0, usd: 0 };
    this.holdings.set(key, holding);
    return holding;
  }
}

/** What the context of each of a thread's requests was made of. */
export function contextsOf({ frames }: ContextTrace): Map<RequestRecord, ContextPart[]> {
  const stack = new ContextStack();
  return new Map(
    frames.map((frame) => {
      stack.advance(frame, null);
      return [frame.request, stack.parts];
    }),
  );
}
