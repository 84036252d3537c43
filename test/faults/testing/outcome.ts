import { Database } from '../../../apps/api/src/database/database';
import { raw, sql } from '../../../apps/api/src/database/sql';
import type { Teammate, TestServer } from '../../../apps/api/test/support/server';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import type { HomeFile } from '../../../fixtures/testing/log';
import { NearLaptop } from './near-laptop';

/** A prompt, then a failing call and its result for each step. It raises red flags. */
export function transcript(name: string, steps: number, start?: string) {
  const log = new ClaudeLog(name, { start }).prompt();
  for (let step = 0; step < steps; step++) {
    const id = `${name}${step}x`;
    log.call(id, 'Bash', { command: 'npm test' }, [3, 60, 20_000 + step, 400]);
    log.result(id, 'Exit code 1', { isError: true });
  }
  return log;
}

/** These differ between two people, or two runs, who sent the same. */
const OWN_COLUMNS = ['id', 'public_id', 'session_id', 'person_id', 'source_id'];

const TABLES = ['records', 'requests', 'usage_facts', 'cause_facts', 'flags'] as const;

/** A person's records and what analysis makes of them, once it has caught up. */
export async function outcomeOf(server: TestServer, { id }: Pick<Teammate, 'id'>) {
  await server.analyse();
  const outcome: Record<string, unknown[]> = {};
  for (const table of TABLES) {
    outcome[table] = await server.app.get(Database).rows(sql`
      SELECT sessions.key AS session, to_jsonb(stored) - ${OWN_COLUMNS}::text[] AS row
      FROM ${raw(table)} AS stored JOIN sessions ON sessions.id = session_id
      WHERE sessions.person_id = ${id} ORDER BY 1, 2`);
  }
  return outcome as Record<(typeof TABLES)[number], unknown[]>;
}

/** The outcome of these files for someone to whom nothing happens. */
export async function cleanRun(server: TestServer, ...files: HomeFile[]) {
  const twin = await server.teammate();
  await new NearLaptop(server.url, twin, ...files).sync();
  const outcome = await outcomeOf(server, twin);
  expect(outcome.usage_facts).not.toEqual([]);
  return outcome;
}

/** A person's requests and output tokens, as the reports count them. */
export async function totalsOf(server: TestServer, { id }: Pick<Teammate, 'id'>) {
  await server.analyse();
  return server.app.get(Database).row(sql`
    SELECT coalesce(sum(requests), 0) AS requests, coalesce(sum(output), 0) AS output
    FROM usage_facts WHERE person_id = ${id}`);
}
