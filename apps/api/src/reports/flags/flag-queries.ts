import {
  type DescribedFlag,
  type FlagFilters,
  severitySchema,
  UNKNOWN_MODEL,
} from '@burnwhy/contract';
import { describeFlag, type FlagDescription } from '@burnwhy/detectors';
import { allOf, type Sql, sql } from '../../database/sql';
import { isoTime, matching } from '../fact-queries';

export const IS_DISMISSED = sql`EXISTS (
  SELECT FROM dismissals WHERE (dismissals.session_id, dismissals.key) = (flags.session_id, flags.key))`;

/** A condition on FLAGS. Unless asked, it leaves out the dismissed and those at `info`. */
export function countedFlags(filters: FlagFilters, isDismissed = sql`is_dismissed`): Sql {
  const { flag, minSeverity = 'warning', dismissed = 'exclude' } = filters;
  const severities = severitySchema.options.slice(severitySchema.options.indexOf(minSeverity));
  return allOf(
    flag && sql`kind = ${flag}`,
    sql`severity = ANY(${severities})`,
    dismissed === 'exclude' && sql`NOT ${isDismissed}`,
    dismissed === 'only' && isDismissed,
  );
}

/** The same on `flags`, within the period and the other filters. */
export function matchingFlags(filters: FlagFilters): Sql {
  return allOf(matching(filters), countedFlags(filters, IS_DISMISSED));
}

/** Wording is not stored, so that better words need no analysis. */
export type FlagRow = Omit<DescribedFlag, keyof FlagDescription>;

/** Selects a FlagRow from `flags`. */
export const FLAG_FIELDS = sql`
  key, kind, severity, thread, ${isoTime('began_at')} AS "from", ${isoTime('ended_at')} AS "to",
  json_build_object('first', first_turn, 'last', last_turn) AS turns,
  usd, nullif(model, ${UNKNOWN_MODEL}) AS model, subject, evidence, ${IS_DISMISSED} AS dismissed`;

export function described<Row extends FlagRow>(flag: Row): Row & FlagDescription {
  return { ...flag, ...describeFlag(flag) };
}
