import { NO_REPO } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { sql } from '../../database/sql';

@Injectable()
export class ReposRepository {
  constructor(private readonly database: Database) {}

  /** Hops through the index from each name to the next, where DISTINCT would read every fact. */
  async names(): Promise<string[]> {
    const repos = await this.database.rows<{ name: string }>(sql`
      WITH RECURSIVE repos (name) AS (
        SELECT min(repo) FROM usage_facts
        UNION ALL
        SELECT (SELECT min(repo) FROM usage_facts WHERE repo > name) FROM repos
        WHERE name IS NOT NULL
      )
      SELECT name FROM repos WHERE name <> ${NO_REPO} ORDER BY name`);
    return repos.map(({ name }) => name);
  }
}
