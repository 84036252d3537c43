import { type Day, NO_REPO, UNKNOWN_MODEL } from '@burnwhy/contract';
import {
  CAUSE_MEASURES,
  type CauseFact,
  SAVING_MEASURES,
  type SavingFact,
  TOOL_MEASURES,
  type UsageFact,
} from '@burnwhy/costs';
import { SUBJECT_MEASURES, type SubjectFact } from '@burnwhy/detectors';
import { columnName, type Columns, insert, raw, type Sql, sql } from '../database/sql';
import type { InstructionFact } from './diagnosis';
import type { Findings, FlagFact, PricedToolFact, SessionFact } from './findings';

// How Findings are laid out in tables: analysis writes them, reports read them.

/** Each goes into the column of its name, whose own type then applies. */
function numbers<Field extends string>(
  fields: readonly Field[],
): Columns<Record<Field, number | null>> {
  return Object.fromEntries(
    fields.map((field) => [columnName(field), ['numeric', (row) => row[field]]]),
  );
}

function texts<Field extends string>(
  fields: readonly Field[],
): Columns<Partial<Record<Field, string | null>>> {
  return Object.fromEntries(
    fields.map((field) => [columnName(field), ['text', (row) => row[field]]]),
  );
}

const isoTime = (instant: number): string => new Date(instant).toISOString();

/** A request can be made in another repository than the one where its session started. */
const SCOPE: Columns<{ day: Day; repo: string | null; model: string | null }> = {
  position: ['int', (_, index) => index],
  day: ['date', ({ day }) => day],
  repo: ['text', ({ repo }) => repo ?? NO_REPO],
  model: ['text', ({ model }) => model],
};

const USAGE_COLUMNS: Columns<UsageFact> = {
  ...SCOPE,
  ...texts(['branch', 'clientVersion', 'channel']),
  ...numbers(['input', 'output', 'cacheRead', 'cacheWrite', 'requests', 'usd', 'unpricedRequests']),
  estimated_requests: ['numeric', ({ estimated }) => estimated?.requests ?? 0],
  estimated_input: ['numeric', ({ estimated }) => estimated?.input ?? 0],
  estimated_output: ['numeric', ({ estimated }) => estimated?.output ?? 0],
};

const CAUSE_COLUMNS: Columns<CauseFact> = {
  ...SCOPE,
  ...texts(['branch', 'clientVersion']),
  unit_price: ['float8', ({ unitPrice }) => unitPrice],
  ...numbers(CAUSE_MEASURES),
};

const TOOL_COLUMNS: Columns<PricedToolFact> = {
  ...SCOPE,
  ...texts(['clientVersion', 'tool', 'server', 'skill']),
  unit_price: ['float8', ({ unitPrice }) => unitPrice],
  ...numbers([...TOOL_MEASURES, 'largestResultChars']),
};

const SAVING_COLUMNS: Columns<SavingFact> = {
  ...SCOPE,
  ...texts(['kind', 'name', 'category']),
  ...numbers(SAVING_MEASURES),
};

const SUBJECT_COLUMNS: Columns<SubjectFact> = {
  ...SCOPE,
  ...texts(['kind', 'name']),
  ...numbers(SUBJECT_MEASURES),
};

const SESSION_COLUMNS: Columns<SessionFact> = {
  day: ['date', ({ day }) => day],
  ...texts(['model', 'nativeId', 'branch', 'clientVersion']),
  started_at: ['timestamptz', ({ startedAt }) => isoTime(startedAt)],
  last_active_at: ['timestamptz', ({ lastActiveAt }) => isoTime(lastActiveAt)],
  ...numbers(['usd', 'prompts', 'toolCalls', 'subagents', 'inheritedRequests']),
  ...numbers(['startupContext', 'peakContext', 'instructionChars']),
  instructions_assumed: ['boolean', ({ instructionsAssumed }) => instructionsAssumed],
  score: ['jsonb', ({ score }) => JSON.stringify(score)],
};

const INSTRUCTION_COLUMNS: Columns<InstructionFact> = {
  seen_at: ['timestamptz', ({ seenAt }) => isoTime(seenAt)],
  ...numbers(['alwaysOnChars']),
  files: ['jsonb', ({ files }) => JSON.stringify(files)],
};

const FLAG_COLUMNS: Columns<FlagFact> = {
  position: ['int', (_, index) => index],
  day: ['date', ({ day }) => day],
  model: ['text', ({ model }) => model ?? UNKNOWN_MODEL],
  ...texts(['key', 'kind', 'severity', 'thread', 'subject']),
  began_at: ['timestamptz', ({ from }) => from],
  ended_at: ['timestamptz', ({ to }) => to],
  first_turn: ['int', ({ turns }) => turns.first],
  last_turn: ['int', ({ turns }) => turns.last],
  ...numbers(['usd']),
  evidence: ['jsonb', ({ evidence }) => JSON.stringify(evidence)],
};

export interface SessionFindings {
  sessionId: number;
  personId: string;
  findings: Findings;
}

interface Placed<Row> {
  owner: SessionFindings;
  row: Row;
  /** Among its session's rows. */
  position: number;
}

const OWNER_COLUMNS: Columns<Placed<unknown>> = {
  session_id: ['int', ({ owner }) => owner.sessionId],
  person_id: ['uuid', ({ owner }) => owner.personId],
  agent: ['text', ({ owner }) => owner.findings.session.agent],
  repo: ['text', ({ owner }) => owner.findings.session.repo ?? NO_REPO],
};

function factTable<Row>(
  name: string,
  rowsOf: (findings: Findings) => readonly Row[],
  ownColumns: Columns<Row>,
): { name: string; insertion: (sessions: readonly SessionFindings[]) => Sql } {
  const columns: Columns<Placed<Row>> = { ...OWNER_COLUMNS };
  for (const [column, [type, valueOf]] of Object.entries(ownColumns)) {
    columns[column] = [type, ({ row, position }) => valueOf(row, position)];
  }
  const place = (owner: SessionFindings): Placed<Row>[] =>
    rowsOf(owner.findings).map((row, position) => ({ owner, row, position }));
  return { name, insertion: (sessions) => insert(name, sessions.flatMap(place), columns) };
}

const FACT_TABLES = [
  factTable('session_facts', ({ session }) => [session], SESSION_COLUMNS),
  factTable(
    'instruction_facts',
    ({ instructions }) => (instructions ? [instructions] : []),
    INSTRUCTION_COLUMNS,
  ),
  factTable('usage_facts', ({ usage }) => usage, USAGE_COLUMNS),
  factTable('cause_facts', ({ causes }) => causes, CAUSE_COLUMNS),
  factTable('tool_facts', ({ tools }) => tools, TOOL_COLUMNS),
  factTable('saving_facts', ({ savings }) => savings, SAVING_COLUMNS),
  factTable('subject_facts', ({ subjects }) => subjects, SUBJECT_COLUMNS),
  factTable('flags', ({ flags }) => flags, FLAG_COLUMNS),
];

export function deleteFacts(sessionIds: readonly number[]): Sql[] {
  return FACT_TABLES.map(
    ({ name }) => sql`DELETE FROM ${raw(name)} WHERE session_id = ANY(${sessionIds})`,
  );
}

export function insertFacts(sessions: readonly SessionFindings[]): Sql[] {
  return FACT_TABLES.map(({ insertion }) => insertion(sessions));
}
