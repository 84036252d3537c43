import pg from 'pg';
import type { Database } from './database';

/** SQLSTATE classes: connection, transaction rollback, lack of resources, operator's intervention. */
const PASSING_TROUBLE = /^(08|40|53|57)/;

/** Tells an error that a later attempt may not meet from a fault in Burnwhy. */
export async function isOutage(error: unknown, database: Database): Promise<boolean> {
  if (error instanceof pg.DatabaseError && PASSING_TROUBLE.test(error.code ?? '')) return true;
  // Sockets, pg, Prisma and better-auth each word a lost connection differently, so ask instead.
  return !(await database.isReachable());
}
