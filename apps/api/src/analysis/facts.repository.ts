import { NO_REPO, UNKNOWN_MODEL } from '@burnwhy/contract';
import type { UsageFact } from '@burnwhy/costs';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { type Columns, insert, sql } from '../database/sql';
import type { Findings, SessionFact } from './findings';

const USAGE_COLUMNS: Columns<UsageFact> = {
  position: ['int', (_, index) => index],
  day: ['date', ({ day }) => day],
  repo: ['text', ({ repo }) => repo ?? NO_REPO],
  model: ['text', ({ model }) => model],
  branch: ['text', ({ branch }) => branch],
  client_version: ['text', ({ clientVersion }) => clientVersion],
  input: ['bigint', ({ input }) => input],
  output: ['bigint', ({ output }) => output],
  cache_read: ['bigint', ({ cacheRead }) => cacheRead],
  cache_write: ['bigint', ({ cacheWrite }) => cacheWrite],
  requests: ['int', ({ requests }) => requests],
  usd: ['numeric', ({ usd }) => usd],
  unpriced_requests: ['int', ({ unpricedRequests }) => unpricedRequests],
};

const SESSION_COLUMNS: Columns<SessionFact> = {
  day: ['date', ({ day }) => day],
  model: ['text', ({ model }) => model],
  native_id: ['text', ({ nativeId }) => nativeId],
  branch: ['text', ({ branch }) => branch],
  client_version: ['text', ({ clientVersion }) => clientVersion],
  started_at: ['timestamptz', ({ startedAt }) => new Date(startedAt).toISOString()],
  last_active_at: ['timestamptz', ({ lastActiveAt }) => new Date(lastActiveAt).toISOString()],
  usd: ['numeric', ({ usd }) => usd],
  prompts: ['int', ({ prompts }) => prompts],
  tool_calls: ['int', ({ toolCalls }) => toolCalls],
  subagents: ['int', ({ subagents }) => subagents],
  inherited_requests: ['int', ({ inheritedRequests }) => inheritedRequests],
  startup_context: ['bigint', ({ startupContext }) => startupContext],
  peak_context: ['bigint', ({ peakContext }) => peakContext],
  flag_count: ['int', ({ flagCount }) => flagCount],
};

const FLAG_COLUMNS: Columns<Findings['flags'][number]> = {
  position: ['int', (_, index) => index],
  day: ['date', ({ day }) => day],
  model: ['text', ({ model }) => model ?? UNKNOWN_MODEL],
  kind: ['text', ({ kind }) => kind],
  severity: ['text', ({ severity }) => severity],
  thread: ['text', ({ thread }) => thread],
  subject: ['text', ({ subject }) => subject],
  began_at: ['timestamptz', ({ from }) => from],
  ended_at: ['timestamptz', ({ to }) => to],
  usd: ['numeric', ({ usd }) => usd],
  evidence: ['jsonb', ({ evidence }) => JSON.stringify(evidence)],
};

/** Which session was analysed, as of when, and how long it should now be left alone. */
export interface Stamp {
  sessionId: number;
  personId: string;
  revision: number;
  epoch: number;
  restSeconds: number;
}

@Injectable()
export class FactsRepository {
  constructor(private readonly database: Database) {}

  /** Replaces a session's facts and flags, unless a later analysis has already done so. */
  replace(stamp: Stamp, { session, usage, flags }: Findings): Promise<void> {
    const { sessionId, personId, revision, epoch, restSeconds } = stamp;
    const everywhere: Columns<unknown> = {
      session_id: ['int', () => sessionId],
      person_id: ['uuid', () => personId],
      agent: ['text', () => session.agent],
      repo: ['text', () => session.repo ?? NO_REPO],
    };

    return this.database.transaction(async (transaction) => {
      // A crash can lose only the stamp and the facts together, which leaves the session pending.
      await transaction.run(sql`SET LOCAL synchronous_commit = off`);

      // This also locks the row, so two analyses of one session write in turn.
      const stamped = await transaction.run(sql`
        UPDATE sessions SET analysed_revision = ${revision}, analysed_epoch = ${epoch},
          not_before = now() + make_interval(secs => ${restSeconds}), failures = 0, last_error = NULL
        WHERE id = ${sessionId} AND analysed_revision <= ${revision} AND analysed_epoch <= ${epoch}`);
      if (stamped === 0) return;

      await transaction.run(sql`
        WITH usage AS (DELETE FROM usage_facts WHERE session_id = ${sessionId}),
             flagged AS (DELETE FROM flags WHERE session_id = ${sessionId})
        DELETE FROM session_facts WHERE session_id = ${sessionId}`);
      await transaction.run(sql`
        WITH usage AS (${insert('usage_facts', usage, { ...everywhere, ...USAGE_COLUMNS })}),
             flagged AS (${insert('flags', flags, { ...everywhere, ...FLAG_COLUMNS })})
        ${insert('session_facts', [session], { ...everywhere, ...SESSION_COLUMNS })}`);
    });
  }
}
