import type { CauseKind, Charge, LabelledCharge } from '@burnwhy/contract';
import {
  CAUSE_COLUMNS,
  CAUSE_MEASURES,
  causeLabel,
  type CauseSum,
  type SpendSums,
  summedSpendByCause,
  type ToolSum,
} from '@burnwhy/costs';
import type { Queries } from '../../database/database';
import { columnName, join, raw, type Sql, sql } from '../../database/sql';
import { CAUSES, TOOL_COSTS } from '../../rollups/rollups';
import { REPO_OR_NULL, sumsOf } from '../fact-queries';
import { type Admitted, factsBy, type Grouping } from '../folding';

/** How finely spend is told apart, besides by unit price. Every further name multiplies the rows. */
export type Grain = readonly ('model' | 'repo' | 'client_version')[];

function groupingsOf(grain: Grain): Grouping[] {
  return grain.map((column) => (column === 'client_version' ? ['agent', column] : [column]));
}

function columnsOf(grain: Grain): Sql {
  return raw([...grain, 'unit_price'].join(', '));
}

/** Selects a Place. All that the grain does not tell apart is in one. */
function placeOf(grain: Grain): Sql {
  return sql`
    ${grain.includes('model') ? sql`model` : sql`''`} AS model,
    ${grain.includes('repo') ? REPO_OR_NULL : sql`NULL`} AS repo,
    ${grain.includes('client_version') ? sql`client_version` : sql`NULL`} AS "clientVersion",
    unit_price AS "unitPrice"`;
}

export async function causeSums(
  snapshot: Queries,
  filters: Admitted,
  grain: Grain,
): Promise<CauseSum[]> {
  return snapshot.rows(sql`
    SELECT ${placeOf(grain)}, ${sumsOf(CAUSE_MEASURES)}
    FROM ${await factsBy(snapshot, CAUSES, filters, ...groupingsOf(grain))}
    GROUP BY ${columnsOf(grain)} ORDER BY ${columnsOf(grain)}`);
}

/**
 * Sums `cause_facts` and `tool_facts`. Tools break a cause down, so both must come from one
 * snapshot; and they are ordered, because the ledger goes on to add them as floating-point numbers.
 */
export async function spendSums(
  snapshot: Queries,
  filters: Admitted,
  grain: Grain = [],
): Promise<SpendSums> {
  const tools = await factsBy(
    snapshot,
    TOOL_COSTS,
    filters,
    ...groupingsOf(grain),
    ['tool'],
    ['unit_price'],
  );
  return {
    causes: await causeSums(snapshot, filters, grain),
    tools: await snapshot.rows<ToolSum>(sql`
      SELECT ${placeOf(grain)}, tool, sum(usd) AS usd FROM ${tools}
      GROUP BY ${columnsOf(grain)}, tool ORDER BY ${columnsOf(grain)}, tool`),
  };
}

/** What a row of `cause_facts` paid for a kind of cause, or for the one of them with this name. */
export function usdOfCause(kind: CauseKind, name?: Charge['name']): Sql {
  const columns = Object.entries(CAUSE_COLUMNS)
    .filter(([, cause]) => cause.kind === kind && (name === undefined || cause.name === name))
    .map(([field]) => raw(columnName(field)));
  return sql`(${join([sql`0`, ...columns], ' + ')})`;
}

/** Dearest first. */
export function labelledCauses(sums: SpendSums): LabelledCharge[] {
  return summedSpendByCause(sums).map((charge) => ({ ...charge, label: causeLabel(charge) }));
}
