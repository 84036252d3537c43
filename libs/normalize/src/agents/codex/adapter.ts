import { z } from 'zod';
import type { Adapter, Entry, Step } from '../../adapter/adapter';
import { compiled } from '../../adapter/compiled';
import {
  BOOKKEEPING,
  completeDraft,
  entryTypeOf,
  promptDraft,
  unreadableDraft,
  UNRECOGNISED,
  type Draft,
  type EntryFields,
} from '../../adapter/drafts';
import { optionalText, textOrNull, timestampOf } from '../../adapter/lenient';
import { codexDialect } from './dialect';
import { readEvent } from './events';
import { readItem } from './items';
import {
  envelopeSchema,
  eventSchema,
  responseItemSchema,
  sessionMetaSchema,
  tokenCountSchema,
  turnContextSchema,
  typedSchema,
  usageRecordSchema,
} from './line';
import { nameEarlierRequests, readTokenCount, readUsageRecord } from './requests';
import { readSessionMeta } from './session-meta';
import { stateSchema, type State } from './state';

const LINES = {
  envelope: compiled(envelopeSchema),
  typed: compiled(typedSchema),
  turnContext: compiled(turnContextSchema),
  responseItem: compiled(responseItemSchema),
  tokenCount: compiled(tokenCountSchema),
  event: compiled(eventSchema),
  usageRecord: compiled(usageRecordSchema),
};

export const codexAdapter: Adapter<State> = { stateSchema, step };

interface Line {
  type: string;
  /** The type of the item or event. */
  subtype: string | null;
  timestamp: string | null;
  /** Known to be an object. */
  payload: unknown;
  /** Written before rollouts had envelopes or events. */
  isBare: boolean;
}

function step(previous: State, entry: Entry): Step<State> {
  // The readers below replace fields of this copy, and never change what the fields point to.
  const state = { ...previous };
  const line = lineOf(entry);
  const own = line ? draftsOf(state, line, entry) : [unreadableDraft(entry)];
  const drafts = own.length > 0 ? own : [BOOKKEEPING];
  const fields: EntryFields = {
    agent: codexDialect.id,
    sessionId: state.sessionId,
    threadId: state.threadId,
    forkedFrom: state.forkedFrom,
    parentUuid: null,
    entryType: entryTypeOf(line?.type, line?.subtype),
    timestamp: line?.timestamp ?? null,
    cwd: state.cwd,
    gitBranch: state.gitBranch,
    gitRemote: state.gitRemote,
    clientVersion: state.clientVersion,
    raw: entry.raw,
  };
  const records = drafts.map((draft) =>
    completeDraft(draft, nextUuid(state, draft, fields.timestamp, entry), fields),
  );
  return { state, records };
}

/**
 * Lines have no ids, and a migration rewrites the file with other lines in between. So a record
 * is named by its time and its place among the records of that time, not by its line number.
 */
function nextUuid(state: State, draft: Draft, timestamp: string | null, entry: Entry): string {
  if (draft.kind === 'bookkeeping' || draft.kind === 'unknown') return `line/${entry.index}`;
  const time = timestamp ?? state.instant.timestamp;
  const place = time === state.instant.timestamp ? state.instant.records : 0;
  state.instant = { timestamp: time, records: place + 1 };
  return [time, place, draft.kind, draft.toolUseId ?? draft.text?.length].join('/');
}

function lineOf({ value, index }: Entry): Line | null {
  const envelope = LINES.envelope.read(value);
  if (!envelope) return null;
  const timestamp = timestampOf(envelope.timestamp);
  const typed = LINES.typed.read(envelope.payload);
  if (typed) {
    const { type, payload } = envelope;
    return {
      type: type ?? 'untyped',
      subtype: typed.type ?? null,
      timestamp,
      payload,
      isBare: false,
    };
  }
  const bare = { timestamp, payload: value, isBare: true };
  if (envelope.type) return { ...bare, type: 'response_item', subtype: envelope.type };
  const header = index === 0 ? 'session_meta' : 'untyped';
  return { ...bare, type: envelope.record_type ?? header, subtype: null };
}

const compactedSchema = z.object({ message: optionalText });

function draftsOf(state: State, line: Line, entry: Entry): Draft[] {
  const { payload, timestamp } = line;
  switch (line.type) {
    case 'session_meta':
      return [readSessionMeta(state, sessionMetaSchema.parse(payload))];
    case 'turn_context': {
      const context = LINES.turnContext.parse(payload);
      state.model = textOrNull(context.model) ?? state.model;
      state.turnId = textOrNull(context.turn_id) ?? state.turnId;
      state.cwd = textOrNull(context.cwd) ?? state.cwd;
      state.effort = textOrNull(context.effort);
      return nameEarlierRequests(state);
    }
    case 'response_item':
      return readItem(state, LINES.responseItem.parse(payload), {
        fallbackId: `line/${entry.index}`,
        hasEvents: !line.isBare,
      });
    case 'event_msg':
      return line.subtype === 'token_count'
        ? readTokenCount(state, LINES.tokenCount.parse(payload), timestamp)
        : readEvent(state, LINES.event.parse(payload), timestamp);
    case 'token_usage_record':
      return readUsageRecord(state, LINES.usageRecord.parse(payload), timestamp);
    case 'compacted': {
      // Its `replacement_history` only repeats earlier items.
      const { message } = compactedSchema.parse(payload);
      const summary = message ? [promptDraft('summary', message)] : [];
      return [{ kind: 'compaction', trigger: null, tokensBefore: null }, ...summary];
    }
    case 'state':
    case 'world_state':
    case 'inter_agent_communication_metadata':
      return [];
    default:
      return [UNRECOGNISED];
  }
}
