import { join, type Sql, sql } from '../database/sql';

// Both sides are folded, so bytes are compared, and no value has characters with a meaning.

export function holdsAny(folded: Sql, parts: readonly string[]): Sql {
  return anyOf(parts.map((part) => sql`strpos(${folded}, ${part}) > 0`));
}

export function anyOf(conditions: readonly Sql[]): Sql {
  return sql`(${join([sql`false`, ...conditions], ' OR ')})`;
}
