import { asCopy } from '../../adapter/copies';
import { promptDraft, UNRECOGNISED, type Draft } from '../../adapter/drafts';
import { countOrNull, textOrNull } from '../../adapter/lenient';
import { unknownUnlessCounted } from '../../adapter/usage';
import type { Message, ModelError, Part } from './entries';
import { isCounted, requestDraft } from './requests';
import { isCopied, threadOf, type State } from './state';
import { dated, readTool } from './tools';

const BOOKKEEPING_PARTS: ReadonlySet<string> = new Set([
  'step-start',
  'step-finish',
  'snapshot',
  'patch',
  'file',
]);

export function readAssistant(
  state: State,
  id: string,
  message: Message,
  parts: readonly (Part | null)[],
): Draft[] {
  const requests = requestsOf(state, id, message, parts);
  if (message.summary === true) return [...requests, ...summaryOf(state, message, parts)];

  // Only content is numbered, since the migration to version 2 leaves the other parts out.
  const content = parts.filter((part) => !BOOKKEEPING_PARTS.has(part?.type ?? ''));
  const [request] = requests;
  const hasOneRequest = requests.filter(({ kind }) => kind === 'request').length === 1;
  const requestId = hasOneRequest ? (request?.requestId ?? null) : null;
  const drafts = content.flatMap((part, index) =>
    readPart(state, message, part, `${id}/${index}`).map((draft): Draft => {
      const uuid = `${id}/${index}/${draft.kind}`;
      return draft.kind === 'tool-call' ? { ...draft, uuid, requestId } : { ...draft, uuid };
    }),
  );
  const { error, time, tokens } = message;
  const failure = error && !isAbort(error) ? [dated(apiError(error, false), time?.completed)] : [];
  const unknown = tokens ? unknownUnlessCounted(tokens.input, tokens.output) : [];
  return [...requests, ...drafts, ...failure, ...unknown];
}

/** Version 1 marks no end of a turn: it ends with a response that asks for no tool. */
export function turnEndOf(message: Message, parts: readonly (Part | null)[]): Draft[] {
  const { error, finish, summary, time } = message;
  const goesOn = finish === 'tool-calls' || parts.some((part) => part?.type === 'tool');
  if (!time?.completed || summary === true || (goesOn && !error)) return [];
  const failure = error && (isAbort(error) ? 'interrupted' : 'failed');
  const end: Draft = { kind: 'turn-end', outcome: failure ?? 'completed', durationMs: null };
  return [dated(end, time.completed)];
}

/** A message is one request. Early ones held several steps, and kept only the last one's counts. */
export function requestsOf(
  { session }: State,
  id: string,
  message: Message,
  parts: readonly (Part | null)[],
): Draft[] {
  const steps = parts.map((part) => part?.type === 'step-finish' && part.tokens);
  const counted = steps.filter((tokens) => tokens !== false).filter(isCounted);
  const purpose = message.summary ? 'compaction' : 'conversation';
  return (counted.length > 1 ? counted : [message.tokens].filter(isCounted))
    .map((tokens, index) =>
      requestDraft(index === 0 ? id : `${id}/${index}`, tokens, message, session, { purpose }),
    )
    .flatMap((request) => (isCopied(session, message.time?.created) ? asCopy(request) : request));
}

export function compactionDrafts(trigger: State['trigger'], summary: string): Draft[] {
  return [{ kind: 'compaction', trigger, tokensBefore: null }, promptDraft('summary', summary)];
}

function summaryOf(state: State, message: Message, parts: readonly (Part | null)[]): Draft[] {
  if (message.error || !message.time?.completed) return [];
  const texts = parts.flatMap((part) => (part?.type === 'text' ? (part.text ?? []) : []));
  return compactionDrafts(state.trigger, texts.join('\n\n'));
}

function readPart(state: State, message: Message, part: Part | null, id: string): Draft[] {
  switch (part?.type) {
    case undefined:
      return [{ kind: 'unknown', reason: 'malformed' }];
    case 'text':
    case 'reasoning': {
      const kind = part.type === 'text' ? 'reply' : 'thinking';
      return part.text ? [dated({ kind, text: part.text }, part.time?.start)] : [];
    }
    case 'tool': {
      const drafts = readTool(part, id);
      const isOwn = !isCopied(state.session, message.time?.created);
      return [...drafts, ...(isOwn ? spawnOf(state, part, drafts[0]) : [])];
    }
    case 'retry':
      return [dated(apiError(part.error ?? {}, true), part.time?.created)];
    default:
      return [{ ...UNRECOGNISED, entryType: `part.${part?.type}` }];
  }
}

function spawnOf(state: State, part: Part, call: Draft | undefined): Draft[] {
  const { sessionId, sessionID } = part.state?.metadata ?? {};
  const childThreadId = textOrNull(sessionId ?? sessionID);
  if (!childThreadId || call?.kind !== 'tool-call' || call.call.category !== 'subagent') return [];
  return [
    {
      kind: 'spawn',
      childThreadId,
      parentThreadId: threadOf(state, state.session.id),
      subagent: call.call.subagent,
      toolUseId: call.toolUseId,
    },
  ];
}

function isAbort({ name, type }: ModelError): boolean {
  return /abort/i.test(name ?? type ?? '');
}

function apiError(error: ModelError, retried: boolean): Draft {
  const status = countOrNull(error.status ?? error.data?.statusCode);
  const text = textOrNull(error.message ?? error.data?.message ?? error.name);
  return { kind: 'api-error', status, retried, text };
}
