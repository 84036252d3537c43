import { CAUSE_MEASURES, SAVING_MEASURES, TOOL_MEASURES } from '@burnwhy/costs';
import { billedFacts, IS_COVERED } from '../cash/billing';
import { fenced, raw, type Sql, sql } from '../database/sql';
import { totalOf } from '../reports/fact-queries';
import { IS_DISMISSED } from '../reports/flags/flag-queries';
import { added, listed, type Rollup } from './rollup';

function factsOf(table: string, ...computed: Sql[]): Rollup['facts'] {
  const columns = computed.reduce((list, column) => sql`${list}, ${column}`, sql`*`);
  return (condition) => sql`SELECT ${columns} FROM ${raw(table)} WHERE ${condition}`;
}

const OWN_SESSION = sql`session_id::text AS session_ids`;

const TOTALLED = ['input', 'output', 'cache_read', 'cache_write', 'usd'];

export const SPEND: Rollup = {
  table: 'usage_sums',
  facts: factsOf(
    'usage_facts',
    OWN_SESSION,
    // Usage that says nothing of the cache is neither a hit nor a miss.
    sql`CASE WHEN cache_read IS NOT NULL THEN input END AS input_beside_cache`,
    sql`CASE WHEN cache_read IS NOT NULL THEN cache_write END AS write_beside_cache`,
  ),
  keys: [],
  measures: {
    ...Object.fromEntries(TOTALLED.map((column) => [column, totalOf(column)])),
    ...added('requests', 'unpriced_requests', 'input_beside_cache', 'write_beside_cache'),
    ...added('estimated_requests', 'estimated_input', 'estimated_output'),
    ...listed('session_ids'),
  },
  layouts: [
    { name: 'version', by: ['agent', 'model', 'client_version'], isDaily: true },
    { name: 'repo', by: ['agent', 'model', 'repo'], isDaily: true },
    { name: 'branch', by: ['agent', 'repo', 'branch'] },
  ],
};

export const WORKERS: Rollup = {
  table: 'usage_sums',
  facts: factsOf('usage_facts'),
  keys: ['person_id'],
  measures: added('usd', 'requests'),
  layouts: [
    { name: 'who version', by: ['agent', 'client_version'] },
    { name: 'who repo', by: ['agent', 'model', 'repo'] },
  ],
};

export const BILLING: Rollup = {
  table: 'usage_sums',
  facts: billedFacts,
  keys: ['channel', 'has_seat'],
  measures: added('usd'),
  layouts: [
    { name: 'billing', by: ['agent', 'model'], isDaily: true },
    { name: 'who billing', by: ['agent', 'person_id'] },
  ],
};

export const CAUSES: Rollup = {
  table: 'cause_sums',
  facts: factsOf('cause_facts', OWN_SESSION),
  keys: ['unit_price'],
  measures: { ...added(...CAUSE_MEASURES), ...listed('session_ids') },
  layouts: [
    { name: 'version', by: ['agent', 'model', 'client_version'], isDaily: true },
    { name: 'repo', by: ['agent', 'model', 'repo'] },
  ],
};

export const PAYERS: Rollup = {
  table: 'cause_sums',
  facts: factsOf('cause_facts'),
  keys: ['person_id'],
  measures: {},
  layouts: [{ name: 'who', by: ['agent', 'model'] }],
};

export const TOOL_USE: Rollup = {
  table: 'tool_sums',
  facts: factsOf('tool_facts', OWN_SESSION),
  keys: [],
  measures: {
    ...added(...TOOL_MEASURES),
    largest_result_chars: sql`max(largest_result_chars) FILTER (WHERE results > 0)`,
    ...listed('session_ids'),
  },
  layouts: [{ name: 'use', by: ['agent', 'model', 'tool', 'server', 'skill'], isDaily: true }],
};

export const TOOL_COSTS: Rollup = {
  table: 'tool_sums',
  facts: (condition) => sql`
    SELECT *, usd / nullif(unit_price, 0) AS weight FROM tool_facts WHERE ${condition} AND usd <> 0`,
  keys: [],
  measures: added('usd', 'weight'),
  layouts: [
    {
      name: 'version',
      by: ['agent', 'model', 'client_version', 'unit_price', 'tool'],
      isDaily: true,
    },
    { name: 'repo', by: ['agent', 'repo', 'tool'] },
  ],
};

export const TOOL_USERS: Rollup = {
  table: 'tool_sums',
  facts: factsOf('tool_facts'),
  keys: ['person_id'],
  measures: {},
  layouts: [{ name: 'who', by: ['agent', 'tool', 'server', 'skill'] }],
};

export const SAVINGS: Rollup = {
  table: 'saving_sums',
  facts: factsOf('saving_facts'),
  keys: ['category', 'model'],
  measures: added(...SAVING_MEASURES),
  layouts: [{ name: 'model', by: ['agent', 'kind', 'name'] }],
};

export const SAVING_PLACES: Rollup = {
  table: 'saving_sums',
  facts: factsOf('saving_facts'),
  keys: [],
  measures: added('saved'),
  layouts: [{ name: 'repo', by: ['agent', 'kind', 'name', 'repo'] }],
};

export const SAVERS: Rollup = {
  table: 'saving_sums',
  facts: factsOf('saving_facts'),
  keys: ['person_id'],
  measures: {},
  layouts: [{ name: 'who', by: ['agent', 'kind', 'name'] }],
};

/**
 * A saving is paid per token as far as its session's work on that day was. A filter by model or
 * repository changes that share, so no layout may be by either.
 */
export const CASH_SAVINGS: Rollup = {
  table: 'saving_sums',
  facts: (condition) => sql`
    SELECT saving_facts.*, round(saved * share, 16) AS saved_per_token
    FROM (
      SELECT session_id AS payer, day AS paid_on,
        coalesce(sum(usd) FILTER (WHERE NOT ${IS_COVERED}), 0) / sum(usd) AS share
      FROM (${billedFacts(condition)}) AS billed GROUP BY session_id, day HAVING sum(usd) > 0
    ) AS shares, LATERAL ${fenced('saving_facts', sql`session_id = payer`)}
    WHERE day = paid_on AND ${condition}`,
  keys: [],
  measures: added('saved', 'saved_per_token'),
  layouts: [{ name: 'cash', by: ['agent', 'kind', 'name'], isDaily: true }],
};

export const FLAGS: Rollup = {
  table: 'flag_sums',
  facts: factsOf('flags', OWN_SESSION, sql`1 AS flags`, sql`${IS_DISMISSED} AS is_dismissed`),
  keys: ['kind', 'severity', 'is_dismissed'],
  measures: { ...added('flags', 'usd'), ...listed('session_ids') },
  layouts: [
    { name: 'model', by: ['agent', 'model'], isDaily: true },
    { name: 'repo', by: ['agent', 'repo'] },
  ],
};

/** The sessions whose contexts are known, each on the day that it started. */
export const CONTEXTS: Rollup = {
  table: 'session_sums',
  facts: (condition) => sql`
    SELECT *, 1 AS sessions,
      startup_context::text AS startup_contexts, peak_context::text AS peak_contexts,
      CASE WHEN NOT instructions_assumed THEN instruction_chars::text END AS measured_instructions,
      CASE WHEN instructions_assumed THEN instruction_chars::text END AS assumed_instructions
    FROM session_facts WHERE ${condition} AND peak_context IS NOT NULL`,
  keys: [],
  measures: {
    ...added('sessions'),
    ...listed('startup_contexts', 'peak_contexts', 'measured_instructions', 'assumed_instructions'),
  },
  layouts: [
    { name: 'model', by: ['agent', 'model'], isDaily: true },
    { name: 'repo', by: ['agent', 'repo'], isDaily: true },
  ],
};

export const ROLLUPS = [
  ...[SPEND, WORKERS, BILLING, CAUSES, PAYERS, TOOL_USE, TOOL_COSTS, TOOL_USERS],
  ...[SAVINGS, SAVING_PLACES, SAVERS, CASH_SAVINGS, FLAGS, CONTEXTS],
];
