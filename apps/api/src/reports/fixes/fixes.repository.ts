import type { AppliedFix, NewFix, Page } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import type { Person } from '../../people/person';

export type StoredFix = NewFix & Pick<AppliedFix, 'id' | 'canUndo'>;

function mayUndo({ id, role }: Person): Sql {
  return role === 'admin' ? sql`true` : sql`person_id IS NOT DISTINCT FROM ${id}`;
}

function fieldsFor(viewer: Person): Sql {
  return sql`
    id, kind, nullif(name, '') AS name, nullif(repo, '') AS repo, applied_on AS "appliedOn",
    ${mayUndo(viewer)} AS "canUndo"`;
}

@Injectable()
export class FixesRepository {
  constructor(private readonly database: Database) {}

  list(viewer: Person, { limit, offset }: Page): Promise<{ fixes: StoredFix[]; total: number }> {
    return this.database.snapshot(async (snapshot) => ({
      fixes: await snapshot.rows<StoredFix>(sql`
        SELECT ${fieldsFor(viewer)} FROM applied_fixes
        ORDER BY applied_on DESC, kind, name, repo NULLS FIRST LIMIT ${limit} OFFSET ${offset}`),
      ...(await snapshot.row<{ total: number }>(sql`SELECT count(*) AS total FROM applied_fixes`)),
    }));
  }

  /** Null if it is there already. */
  async add(person: Person, { kind, name, repo, appliedOn }: NewFix): Promise<StoredFix | null> {
    const [fix] = await this.database.rows<StoredFix>(sql`
      INSERT INTO applied_fixes (person_id, kind, name, repo, applied_on)
      VALUES (${person.id}, ${kind}, ${name ?? ''}, ${repo ?? ''}, ${appliedOn})
      ON CONFLICT DO NOTHING RETURNING ${fieldsFor(person)}`);
    return fix ?? null;
  }

  /** Removes it only if the person may, and says whether they may. Null if there is none. */
  async remove(person: Person, id: string): Promise<{ canUndo: boolean } | null> {
    const [fix] = await this.database.rows<{ canUndo: boolean }>(sql`
      WITH removed AS (DELETE FROM applied_fixes WHERE id = ${id} AND ${mayUndo(person)})
      SELECT ${mayUndo(person)} AS "canUndo" FROM applied_fixes WHERE id = ${id}`);
    return fix ?? null;
  }
}
