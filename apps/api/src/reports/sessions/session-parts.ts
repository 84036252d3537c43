import { type SessionQuery, UNNAMED } from '@burnwhy/contract';
import { allOf, raw, type Sql, sql } from '../../database/sql';
import { usdOfCause } from '../causes/cause-queries';
import { matching, USD } from '../fact-queries';
import { matchingFlags } from '../flags/flag-queries';

/** The facts behind a figure in some report, and how to sum them into its dollars. */
export interface Part {
  table: Sql;
  condition: Sql;
  usd: Sql;
}

function named(column: string, name?: string): Sql | undefined {
  if (name === undefined) return undefined;
  return name === UNNAMED ? sql`${raw(column)} IS NULL` : sql`${raw(column)} = ${name}`;
}

function flagPart(query: SessionQuery): Part | null {
  if (!query.flag) return null;
  return { table: sql`flags`, condition: matchingFlags(query), usd: sql`sum(usd)` };
}

function savingPart(query: SessionQuery): Part | null {
  const { saving, savingName } = query;
  if (!saving) return null;
  return {
    table: sql`saving_facts`,
    condition: allOf(matching(query), sql`kind = ${saving}`, named('name', savingName)),
    usd: sql`sum(saved)`,
  };
}

function toolPart(query: SessionQuery): Part | null {
  const { tool, server, skill, clientVersion } = query;
  if (!tool && !server && !skill) return null;
  return {
    table: sql`tool_facts`,
    condition: allOf(
      matching(query),
      named('client_version', clientVersion),
      named('tool', tool),
      named('server', server),
      named('skill', skill),
    ),
    usd: sql`sum(usd)`,
  };
}

function matchingRequests(query: SessionQuery): Sql {
  const { branch, clientVersion } = query;
  return allOf(matching(query), named('branch', branch), named('client_version', clientVersion));
}

function causePart(query: SessionQuery): Part | null {
  const { cause, causeName } = query;
  if (!cause) return null;
  if (cause === 'tool' && causeName) return toolPart({ ...query, tool: causeName });
  const usd = usdOfCause(cause, causeName);
  return {
    table: sql`cause_facts`,
    condition: allOf(matchingRequests(query), sql`${usd} > 0`),
    usd: sql`sum(${usd})`,
  };
}

/** A listed session has facts in each of these. The first is the figure that the list explains. */
export function partsOf(query: SessionQuery): [Part, ...Part[]] {
  const spend = { table: sql`usage_facts`, condition: matchingRequests(query), usd: USD };
  const [first, ...others] = [flagPart, savingPart, toolPart, causePart].flatMap(
    (partOf) => partOf(query) ?? [],
  );
  if (!first) return [spend];
  // A flag can fall on a day, or in a repository, where its session paid for nothing.
  return (query.branch ?? query.clientVersion) ? [first, ...others, spend] : [first, ...others];
}
