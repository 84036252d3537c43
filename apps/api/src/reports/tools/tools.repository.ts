import { OTHER, type ToolQuery, type ToolUse } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { Database } from '../../database/database';
import { raw, sql } from '../../database/sql';
import { type Uncounted, withSessionCount } from '../../rollups/number-list';
import { SESSION_IDS } from '../../rollups/rollup';
import { TOOL_USE } from '../../rollups/rollups';
import { sumsOf } from '../fact-queries';
import { type Admitted, factsBy, type Grouping } from '../folding';

export interface NamedUse extends ToolUse {
  name: string;
  server: string | null;
}

/** Null for a tool that runs code, which calls a server only at times. */
const ONLY_SERVER = sql`CASE WHEN count(server) = count(*) AND min(server) = max(server)
  THEN nullif(min(server), ${OTHER}) END`;

@Injectable()
export class ToolsRepository {
  constructor(private readonly database: Database) {}

  /** Dearest first. */
  async uses(query: Admitted<ToolQuery>): Promise<NamedUse[]> {
    const column = raw(query.by);
    const isByTool = query.by === 'tool';
    const grouping: Grouping = isByTool ? ['tool', 'server'] : [query.by];
    const server = isByTool ? ONLY_SERVER : sql`NULL`;
    const uses = await this.database.snapshot(async (snapshot) =>
      snapshot.rows<Uncounted<NamedUse>>(sql`
      SELECT ${column} AS name, ${server} AS server, ${SESSION_IDS} AS sessions,
        ${sumsOf(['calls', 'errors', 'repeats', 'resultTokens', 'usd'])},
        round(sum(result_chars) / nullif(sum(results), 0)) AS "averageResultChars",
        max(largest_result_chars) FILTER (WHERE results > 0) AS "largestResultChars"
      FROM ${await factsBy(snapshot, TOOL_USE, query, grouping)} WHERE ${column} IS NOT NULL
      GROUP BY name ORDER BY usd DESC NULLS LAST, calls DESC, name`),
    );
    return uses.map(withSessionCount);
  }
}
