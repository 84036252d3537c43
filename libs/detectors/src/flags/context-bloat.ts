import { readsFileOrDiff } from '../calls';
import type { Incident } from '../incident';
import type { Thresholds } from '../thresholds';
import type { Move, Turn } from '../turns';

type Limits = Thresholds['contextBloat'];

/** A whole file or diff is usually what the task is about. One that was cut short is not whole. */
function isOversized({ call, result }: Move, limits: Limits): boolean {
  const chars = result?.chars ?? 0;
  if (result?.truncated && chars > limits.truncatedChars) return true;
  return chars > limits.chars && !readsFileOrDiff(call);
}

/** An oversized result that stayed in the context, and so was paid for again and again. */
export function findContextBloat({ moves, ledger }: Turn, limits: Limits): Incident[] {
  return moves
    .filter((move) => isOversized(move, limits))
    .flatMap((move): Incident[] => {
      const carried = move.result && ledger.carrying.get(move.result);
      if (!carried || carried.requests < limits.requests) return [];
      const evidence = { chars: move.result?.chars ?? 0, requests: carried.requests };
      return [{ kind: 'context-bloat', moves: [move], usd: carried.usd, evidence }];
    });
}
