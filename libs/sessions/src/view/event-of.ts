import { type CommandRef, OTHER, type RecordOf, type SharedRecord } from '@burnwhy/contract';
import type { Exchange, Ledger } from '@burnwhy/costs';
import { failed } from '@burnwhy/detectors';
import type { TextLookup } from '../text';
import type { CallEvent, EventBase, ResultView, SessionEvent } from './types';

/** As `digestSchema` allows. */
const MAX_KEY_LENGTH = 43;

export interface EventContext {
  ledger: Ledger;
  text: TextLookup;
  turn: number;
  inherited: boolean;
}

function baseOf({ key, thread, at }: SharedRecord, { turn, inherited }: EventContext): EventBase {
  return { key, thread: thread ?? null, turn, at, inherited, abandoned: false };
}

function commandName({ program, subcommand }: CommandRef): string[] {
  if (!program) return [];
  return [subcommand ? `${program} ${subcommand}` : program];
}

function resultView(
  result: RecordOf<'tool-result'>,
  calledAt: number,
  { ledger, text }: EventContext,
): ResultView {
  return {
    key: result.key,
    at: result.at,
    chars: result.chars,
    truncated: result.truncated ?? false,
    exitCode: result.exitCode ?? null,
    error: result.error ?? null,
    // An agent that writes both at once has not timed the call.
    durationMs: result.durationMs ?? (result.at > calledAt ? result.at - calledAt : null),
    carrying: ledger.carrying.get(result) ?? null,
    text: text.textOf(result) ?? null,
  };
}

export function callEvent({ call, result }: Exchange, context: EventContext): CallEvent {
  const { text } = context;
  const isCommand = call.commands !== undefined || call.category === 'shell';
  return {
    kind: 'call',
    // Not first: adding fields after a leading spread is many times slower.
    ...baseOf(call, context),
    call: call.call,
    tool: call.tool,
    category: call.category,
    server: call.server ?? null,
    commands: isCommand ? (call.commands ?? []).flatMap(commandName) : null,
    files: (call.files ?? []).map(({ fingerprint, access, path }) => {
      const absolutePath = text.pathOf?.(fingerprint) ?? null;
      return { fingerprint, access, path: path ?? absolutePath, absolutePath };
    }),
    failed: failed({ call, result }),
    text: text.textOf(call) ?? null,
    result: result && resultView(result, call.at, context),
  };
}

/** A result whose call is not in the transcript is still shown, and can still be found. */
function orphanEvent(result: RecordOf<'tool-result'>, context: EventContext): CallEvent {
  const unknown = { tool: OTHER, category: 'other', chars: 0, fingerprint: result.key } as const;
  // Texts are found by key, so under the result's own the call would have its words too.
  const key = `_${result.key}`.slice(0, MAX_KEY_LENGTH);
  const call = { ...result, ...unknown, key, kind: 'tool-call' } as const;
  return callEvent({ call, result }, context);
}

/** Null for the kinds that are no event by themselves. */
export function eventOf(record: SharedRecord, context: EventContext): SessionEvent | null {
  const base = baseOf(record, context);
  const text = context.text.textOf(record) ?? null;
  switch (record.kind) {
    case 'prompt': {
      const { origin, chars, skill = null } = record;
      return { kind: 'prompt', ...base, origin, chars, skill, text };
    }
    case 'reply':
      return { kind: record.thinking ? 'thinking' : 'reply', ...base, chars: record.chars, text };
    case 'tool-result':
      return orphanEvent(record, context);
    case 'compaction': {
      const { trigger = null, tokensBefore = null } = record;
      return { kind: 'compaction', ...base, trigger, tokensBefore };
    }
    case 'api-error': {
      const { error, retried = false } = record;
      return { kind: 'api-error', ...base, error, retried, text };
    }
    default:
      return null;
  }
}
