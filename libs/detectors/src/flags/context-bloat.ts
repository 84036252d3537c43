import { readsFileOrDiff, subjectOf } from '../calls';
import { extentOfMoves, type Incident } from '../incident';
import type { Rules } from '../rules';
import type { Move, Timeline } from '../timeline';

/** From this size on, even a file that was asked for is worth a look. */
const HUGE_FILE_CHARS = 64_000;

/** How much of a burden each character is. */
function weightOf({ call, result }: Move): number {
  // It filled all the room that it had and still did not answer, so it will be asked for again.
  if (result?.truncated) return 2;
  // A whole file or diff is usually what the task is about.
  return call.category === 'edit' || readsFileOrDiff(call) ? 0 : 1;
}

/** An oversized result that stayed in the context. One twice the size need stay half as long. */
export function findContextBloat({ moves, ledger }: Timeline, rules: Rules): Incident[] {
  const limit = rules.contextBloatChars;
  const lastNumber = moves.at(-1)?.number ?? 0;
  return moves.flatMap((move): Incident[] => {
    const { call, result } = move;
    const chars = result?.chars ?? 0;
    const weight = rules.plain ? 1 : weightOf(move);
    const isAskedFor = weight === 0;
    if (!result || chars <= limit || (isAskedFor && chars < HUGE_FILE_CHARS)) return [];
    const carried = ledger.carrying.get(result);
    // Where the agent records no requests, each later response stands for one.
    const requests = carried?.requests ?? (ledger.carrying.size > 0 ? 0 : lastNumber - move.number);
    if (Math.max(weight, 1) * chars * requests < limit * rules.contextBloatTurns) return [];
    return [
      {
        kind: 'context-bloat',
        ...extentOfMoves([move]),
        usd: carried?.usd ?? null,
        subject: subjectOf(call),
        evidence: { chars, requests },
        doubtful: isAskedFor,
      },
    ];
  });
}
