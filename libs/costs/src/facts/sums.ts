import { type Charge, groupBy, sumOf } from '@burnwhy/contract';
import { cause, totalByCause } from '../ledger/causes';
import { CAUSE_COLUMNS, type CauseFact, USD_COLUMNS } from './cause-facts';
import type { ToolFact } from './tool-facts';

/** Cause facts, summed by model, repository, client version and unit price, or any finer. */
export type CauseSum = Omit<CauseFact, 'day' | 'agent' | 'branch'>;

/** What cause sums and tool sums are both grouped by. */
export type Place = Pick<CauseSum, 'model' | 'repo' | 'clientVersion' | 'unitPrice'>;

/** Tool facts, summed by the same and by tool. */
export type ToolSum = Place & Pick<ToolFact, 'tool' | 'usd'>;

/** A period's facts. Tools that `tools` leaves out are reported together, without a name. */
export interface SpendSums {
  causes: readonly CauseSum[];
  tools: readonly ToolSum[];
}

/** All that was spent in one place. */
export interface Cell extends Place {
  requests: number;
  usd: number;
  charges: Charge[];
}

/** Below this share, a difference between two sums of the same dollars is rounding. */
export const ROUNDING = 1e-11;

function placeKey({ model, repo, clientVersion, unitPrice }: Place): string {
  return JSON.stringify([model, repo, clientVersion, unitPrice]);
}

export function cellsOf({ causes, tools }: SpendSums): Cell[] {
  const toolsByPlace = groupBy(tools, placeKey);
  return Array.from(groupBy(causes, placeKey), ([key, rows]) => {
    const named = toolsByPlace.get(key) ?? [];
    // A large team has thousands of cells, and adding fields after a leading spread is slow.
    const byColumn = USD_COLUMNS.map((column) => ({
      usd: sumOf(rows, (row) => row[column]),
      ...CAUSE_COLUMNS[column],
    }));
    const usd = sumOf(byColumn, (charge) => charge.usd);
    const charges = totalByCause([
      ...byColumn,
      ...named.map((row) => ({ usd: row.usd, ...cause('tool', row.tool) })),
      { usd: -sumOf(named, (row) => row.usd), ...cause('tool') },
    ]).filter((charge) => Math.abs(charge.usd) > usd * ROUNDING);
    const { model, repo, clientVersion, unitPrice } = rows[0];
    const requests = sumOf(rows, (row) => row.requests);
    return { model, repo, clientVersion, unitPrice, requests, usd, charges };
  });
}

/** Where a period's money went, dearest first. */
export function summedSpendByCause(sums: SpendSums): Charge[] {
  return totalByCause(cellsOf(sums).flatMap(({ charges }) => charges));
}
