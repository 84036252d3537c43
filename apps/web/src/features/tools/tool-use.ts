import { sumOf, type ToolReport, type ToolUse } from '@burnwhy/contract';
import type { View } from '../../view/params';

export type ToolRow = ToolReport['rows'][number];
export type ToolTotals = Pick<ToolUse, 'calls' | 'errors' | 'repeats' | 'resultTokens' | 'usd'>;

/** Sessions are not among the totals: one session uses many tools. */
export function sumUses(uses: readonly ToolUse[]): ToolTotals {
  const sum = (figure: keyof ToolTotals): number => sumOf(uses, (use) => use[figure] ?? 0);
  const unpriced = uses.some(({ usd }) => usd === null) && sum('usd') === 0;
  return {
    calls: sum('calls'),
    errors: sum('errors'),
    repeats: sum('repeats'),
    resultTokens: sum('resultTokens'),
    usd: unpriced ? null : sum('usd'),
  };
}

export function shareOfCalls(use: ToolTotals, figure: 'errors' | 'repeats'): number | null {
  return use.calls === 0 ? null : use[figure] / use.calls;
}

const RANKS = {
  cost: 'usd',
  calls: 'calls',
  size: 'averageResultChars',
  largest: 'largestResultChars',
  errors: 'errors',
  repeats: 'repeats',
} satisfies Record<View['rank'], keyof ToolUse>;

/** Largest first, and the unknown last. */
export function rankTools(rows: readonly ToolRow[], rank: View['rank']): ToolRow[] {
  const figureOf = ({ current }: ToolRow): number => current[RANKS[rank]] ?? -1;
  return [...rows].sort((left, right) => figureOf(right) - figureOf(left));
}
