import { sql } from '../database/sql';

// Conditions on `sessions`. These are the truth about what needs analysis; the queue is a hint.

/** Something that its analysis reads has arrived since. */
export const IS_CHANGED = sql`revision > analysed_revision`;

/**
 * The team's settings or the analysis itself have changed since. Given only one end of a range,
 * PostgreSQL would expect a third of all sessions in it, and read the whole table.
 */
export const IS_OUTDATED = sql`analysed_epoch BETWEEN 0 AND (SELECT epoch - 1 FROM team)`;

export const IS_PENDING = sql`(${IS_CHANGED} OR ${IS_OUTDATED})`;

/** An attempt has failed. The first, while under way, is counted but has not. */
export const IS_FAILING = sql`(failures > 1 OR last_error IS NOT NULL)`;

/** Its analysis kept failing, and was given up until something changes. Any facts of it are old. */
export const IS_SET_ASIDE = sql`(failures > 0 AND NOT ${IS_PENDING})`;
