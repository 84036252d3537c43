import { sql } from '../database/sql';

// Conditions on `sessions`. These are the truth about what needs analysis; the queue is a hint.

/** Something that its analysis reads has arrived since. */
export const IS_CHANGED = sql`revision > analysed_revision`;

/** The team's settings or the analysis itself have changed since. */
export const IS_OUTDATED = sql`analysed_epoch < (SELECT epoch FROM team)`;

export const IS_PENDING = sql`(${IS_CHANGED} OR ${IS_OUTDATED})`;
