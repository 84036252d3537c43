import type { ToolGrouping, ToolQuery, ToolUse } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { type Sql, sql } from '../../database/sql';
import { matching, sumsOf } from '../fact-queries';

const COLUMNS: Record<ToolGrouping, Sql> = {
  tool: sql`tool`,
  server: sql`server`,
  skill: sql`skill`,
};

export interface NamedUse extends ToolUse {
  name: string;
  server: string | null;
}

@Injectable()
export class ToolsRepository {
  constructor(private readonly database: Database) {}

  /** Dearest first. */
  uses(query: ToolQuery): Promise<NamedUse[]> {
    const column = COLUMNS[query.by];
    return this.database.rows(sql`
      SELECT ${column} AS name, ${query.by === 'tool' ? sql`min(server)` : sql`NULL`} AS server,
        count(DISTINCT session_id) AS sessions,
        ${sumsOf(['calls', 'errors', 'repeats', 'resultTokens', 'usd'])},
        round(sum(result_chars) / nullif(sum(results), 0)) AS "averageResultChars",
        max(largest_result_chars) FILTER (WHERE results > 0) AS "largestResultChars"
      FROM tool_facts WHERE ${matching(query)} AND ${column} IS NOT NULL
      GROUP BY name ORDER BY usd DESC NULLS LAST, calls DESC, name`);
  }
}
