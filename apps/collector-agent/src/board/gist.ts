import { ensure, type BoardSession } from '@burnwhy/contract';
import type { NormalizedOf, NormalizedRecord } from '@burnwhy/normalize';
import { sessionKey } from '@burnwhy/privacy';
import { oneLine, readableInput, readablePrompt } from '@burnwhy/sessions/text';
import { isAbsolute, resolve } from 'node:path';

const TEXT_LENGTH = 300;
/** Enough for a line, however much of a text is blank. */
const LOOKED_AT = 4000;

export type Action = NonNullable<BoardSession['action']>;

/** Where the main thread stands. */
export interface Turn {
  at: number;
  isOver: boolean;
  action: Action | null;
  /** By their ids, the earliest first. */
  openCalls: Map<string, Action>;
}

export interface Edit {
  at: number;
  paths: string[];
}

/** What some records say of how a session is doing. Null is what they do not say. */
export interface Gist extends Pick<
  BoardSession,
  'id' | 'sessionId' | 'agent' | 'task' | 'directory' | 'branch' | 'model' | 'context'
> {
  /** Where the agent records its repository's. */
  remote: string | null;
  /** In any thread. */
  lastAt: number;
  turn: Turn | null;
  /** By the call's id. */
  edits: Map<string, Edit>;
}

function lineOf(text: string | null): string | null {
  return oneLine(text?.slice(0, LOOKED_AT) ?? '', TEXT_LENGTH) || null;
}

function actionOf(kind: Action['kind'], text: string | null = null): Action {
  return { kind, tool: null, text: lineOf(text) };
}

function callAction({ toolName, call, files }: NormalizedOf<'tool-call'>): Action {
  const subject = call.commands[0] ?? files[0]?.path ?? readableInput(call.input);
  return { kind: 'call', tool: toolName, text: lineOf(subject) };
}

function contextOf({ usage }: NormalizedOf<'request'>): Gist['context'] {
  if (usage.purpose !== 'conversation' || usage.estimated) return null;
  const sent = (usage.input ?? 0) + (usage.cacheRead ?? 0) + (usage.cacheWrite ?? 0);
  const tokens = usage.context ?? (usage.scope === 'request' ? sent : 0);
  return tokens > 0 ? { tokens, window: usage.contextWindow } : null;
}

/** Null for a record that leaves the turn as it is. */
function turnAfter(before: Turn | null, record: NormalizedRecord, at: number): Turn | null {
  const openCalls = before?.openCalls ?? new Map<string, Action>();
  const going = (action: Action | null): Turn => ({ at, isOver: false, action, openCalls });
  switch (record.kind) {
    case 'prompt':
      // A command such as /model can end without a word from the agent.
      return record.prompt.origin === 'human' && record.prompt.skill === null
        ? { ...going(null), openCalls: new Map() }
        : null;
    case 'thinking':
      return going(actionOf('thinking'));
    case 'reply':
      return going(actionOf('reply', record.text));
    case 'api-error':
      return { ...going(actionOf('error', record.text)), isOver: !record.retried };
    case 'tool-call': {
      const action = callAction(record);
      openCalls.set(record.toolUseId, action);
      return going(action);
    }
    case 'tool-result':
      openCalls.delete(record.toolUseId);
      return going(before?.action ?? null);
    case 'turn-end': {
      const action = record.outcome === 'interrupted' ? actionOf('interrupted') : before?.action;
      return { at, isOver: true, action: action ?? null, openCalls: new Map() };
    }
    default:
      return null;
  }
}

function noteMainThread(gist: Gist, record: NormalizedRecord, at: number): void {
  gist.turn = turnAfter(gist.turn, record, at) ?? gist.turn;
  gist.directory = record.cwd ?? gist.directory;
  gist.remote = record.gitRemote ?? gist.remote;
  gist.branch = record.gitBranch ?? gist.branch;
  if (record.kind === 'prompt' && record.prompt.origin === 'human') {
    gist.task = lineOf(readablePrompt(record.text ?? '')) ?? gist.task;
  } else if (record.kind === 'request' && record.usage.purpose === 'conversation') {
    gist.model = record.model ?? gist.model;
    gist.context = contextOf(record) ?? gist.context;
  }
}

function editedBy({ files, call, cwd }: NormalizedOf<'tool-call'>): string[] {
  const base = [cwd, call.directory].flatMap((directory) => directory ?? []);
  return files
    .filter(({ access, path }) => access === 'edit' && [...base, path].some(isAbsolute))
    .map(({ path }) => resolve(...base, path));
}

function emptyGist(id: string, { sessionId, agent }: NormalizedRecord): Gist {
  const unsaid = { task: null, directory: null, branch: null, model: null, context: null };
  return { id, sessionId, agent, ...unsaid, remote: null, lastAt: 0, turn: null, edits: new Map() };
}

/** Folds one run of records. It keeps a few lines of each session, however many go by. */
export class Gists {
  private readonly bySession = new Map<string, Gist>();
  private clock: number | null = null;

  get all(): Gist[] {
    return [...this.bySession.values()];
  }

  /** `writtenAt` stands in where the agent records no time. Edits before `since` are not kept. */
  add(records: readonly NormalizedRecord[], writtenAt: number, since: number): void {
    for (const record of records) {
      // An agent keeps its books long after the work, as when a session is only opened.
      if (record.kind === 'bookkeeping' || record.kind === 'unknown') continue;
      if (record.timestamp !== null) this.clock = Date.parse(record.timestamp);
      const at = this.clock ?? writtenAt;
      const gist = this.gistOf(record);
      gist.lastAt = Math.max(gist.lastAt, at);
      if (record.threadId === null) noteMainThread(gist, record, at);

      if (record.kind === 'tool-result' && record.isError) gist.edits.delete(record.toolUseId);
      const paths = record.kind === 'tool-call' && at >= since ? editedBy(record) : [];
      if (record.toolUseId && paths.length > 0) gist.edits.set(record.toolUseId, { at, paths });
    }
  }

  private gistOf(record: NormalizedRecord): Gist {
    const { agent, sessionId, sessionQualifier } = record;
    return ensure(this.bySession, `${sessionId}\0${sessionQualifier ?? ''}`, () =>
      emptyGist(sessionKey(agent, sessionId, sessionQualifier), record),
    );
  }
}

/** Of one session. `later` has the last word, wherever it has one. */
export function mergeGists(earlier: Gist, later: Gist): Gist {
  return {
    ...later,
    lastAt: Math.max(earlier.lastAt, later.lastAt),
    turn: later.turn ?? earlier.turn,
    task: later.task ?? earlier.task,
    directory: later.directory ?? earlier.directory,
    remote: later.remote ?? earlier.remote,
    branch: later.branch ?? earlier.branch,
    model: later.model ?? earlier.model,
    context: later.context ?? earlier.context,
    edits: new Map([...earlier.edits, ...later.edits]),
  };
}
