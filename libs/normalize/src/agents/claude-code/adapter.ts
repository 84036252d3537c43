import type { Adapter, Entry, Step } from '../../adapter/adapter';
import { compiled } from '../../adapter/compiled';
import {
  BOOKKEEPING,
  completeDraft,
  entryTypeOf,
  unreadableDraft,
  UNRECOGNISED,
  type Draft,
  type EntryFields,
} from '../../adapter/drafts';
import { textOrNull, timestampOf } from '../../adapter/lenient';
import { readAssistant } from './assistant';
import { claudeCodeDialect } from './dialect';
import { BOOKKEEPING_TYPES, readAttachment, readSystem } from './harness';
import {
  assistantLineSchema,
  envelopeSchema,
  progressLineSchema,
  userLineSchema,
  type Envelope,
} from './line';
import type { LineIdentity } from './requests';
import { stateSchema, type State } from './state';
import { threadOf } from './threads';
import { readUser } from './user';

const LINES = {
  envelope: compiled(envelopeSchema),
  assistantLine: compiled(assistantLineSchema),
  userLine: compiled(userLineSchema),
  progressLine: compiled(progressLineSchema),
};

export const claudeCodeAdapter: Adapter<State> = { stateSchema, step };

function step(previous: State, entry: Entry): Step<State> {
  // The readers below replace fields of this copy, and never change what the fields point to.
  const state = { ...previous };
  const found = lineOf(entry.value);
  const line = found?.line ?? {};
  state.sessionId = textOrNull(line.sessionId) ?? state.sessionId;
  state.forkedFrom = textOrNull(line.forkedFrom?.sessionId) ?? state.forkedFrom;

  const uuid = textOrNull(line.uuid) ?? `${state.sourceName}:${entry.index}`;
  const thread = threadOf(state, line, uuid);
  const identity = { uuid, sessionId: state.sessionId, threadId: thread.id };
  const own = found ? draftsOf(state, line, found.value, identity) : [unreadableDraft(entry)];
  const drafts = [...(own.length > 0 ? own : [BOOKKEEPING]), ...thread.opening];

  const fields: EntryFields = {
    agent: claudeCodeDialect.id,
    sessionId: state.sessionId,
    threadId: thread.id,
    forkedFrom: state.forkedFrom,
    parentUuid: textOrNull(line.parentUuid),
    entryType: entryTypeOf(line.type, line.subtype),
    timestamp: timestampOf(line.timestamp),
    cwd: textOrNull(line.cwd),
    gitBranch: textOrNull(line.gitBranch),
    gitRemote: null,
    clientVersion: textOrNull(line.version),
    raw: entry.raw,
  };
  const records = drafts.map((draft, index) =>
    completeDraft(draft, index === 0 ? uuid : `${uuid}/${index}`, fields),
  );
  return { state, records };
}

/**
 * The line to read. A progress line may wrap a whole line of a subagent, which is the only
 * evidence of that subagent's spend when its own file is missing.
 */
function lineOf(value: unknown): { line: Envelope; value: unknown } | null {
  const line = LINES.envelope.read(value);
  if (line?.type !== 'progress') return line ? { line, value } : null;

  const { data, parentToolUseID } = LINES.progressLine.parse(value);
  const wrapped = data?.message ? LINES.envelope.read(data.message) : undefined;
  if (wrapped?.type !== 'assistant' && wrapped?.type !== 'user') return { line, value };
  return {
    value: data?.message,
    line: {
      ...line,
      type: wrapped.type,
      uuid: wrapped.uuid ?? line.uuid,
      parentUuid: wrapped.parentUuid,
      timestamp: wrapped.timestamp ?? line.timestamp,
      isSidechain: true,
      agentId: data?.agentId ?? parentToolUseID,
    },
  };
}

function draftsOf(state: State, line: Envelope, value: unknown, identity: LineIdentity): Draft[] {
  switch (line.type) {
    case 'assistant': {
      const assistant = LINES.assistantLine.read(value);
      return assistant ? readAssistant(state, assistant, identity) : [UNRECOGNISED];
    }
    case 'user': {
      const user = LINES.userLine.read(value);
      return user ? readUser(state, user, identity.threadId) : [UNRECOGNISED];
    }
    case 'system':
      return [readSystem(line.subtype, value)];
    case 'attachment':
      return readAttachment(value, identity.threadId);
    default:
      return [BOOKKEEPING_TYPES.has(line.type ?? '') ? BOOKKEEPING : UNRECOGNISED];
  }
}
