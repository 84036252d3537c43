import { EMPTY_USAGE, type Draft } from '../../adapter/drafts';
import { imagesIn, speechIn, thoughtsIn, type Part } from '../../adapter/gemini-api/parts';
import { outcomeOf, TOOLS } from '../../adapter/gemini-api/tools';
import { countOf, countOrNull, textOrNull, timestampOf } from '../../adapter/lenient';
import { toolCallDraft, toolResultDraft } from '../../adapter/tools';
import { disjointBuckets, requestIdWithin, unknownUnlessCounted } from '../../adapter/usage';
import type { Message, ToolCall } from './line';
import type { State } from './state';

// Each record is named after its message and its place there, never after the line. So the copies
// of a message, in this file or in the `.json` that it was resumed from, give the same records.

export type Named = Draft & { uuid: string };

const MCP_DISPLAY_NAME = / \((.{1,100}) MCP Server\)$/;

/** What this copy of a response adds to the earlier ones. */
export function readResponse(state: State, message: Message): Named[] {
  const { id, content, thoughts, tokens } = message;
  const summaries = (thoughts ?? []).flatMap(({ subject, description }) => [subject, description]);
  const thinking = summaries.filter(Boolean).join('\n') || thoughtsIn(content);
  const reply = speechIn(content);
  const origin = { model: textOrNull(message.model), requestId: requestIdOf(state, message) };

  const drafts: Named[] = [];
  if (thinking)
    drafts.push({ kind: 'thinking', uuid: `${id}/thinking`, text: thinking, ...origin });
  if (reply) drafts.push({ kind: 'reply', uuid: `${id}/reply`, text: reply, ...origin });
  drafts.push(...requestDrafts(state, message));
  const unknown = tokens ? unknownUnlessCounted(tokens.input, tokens.output) : [];
  drafts.push(...unknown.map((draft) => ({ ...draft, uuid: `${id}/usage` })));
  for (const call of message.toolCalls ?? []) {
    if (!call.id || !call.name) continue;
    const server = MCP_DISPLAY_NAME.exec(call.displayName ?? '')?.[1];
    const draft = toolCallDraft(TOOLS, { id: call.id, name: call.name, input: call.args, server });
    drafts.push(Object.assign(draft, origin, { uuid: `${id}/${call.id}` }));
  }
  drafts.push(...(message.toolCalls ?? []).flatMap((call) => endingDrafts(state, id, call)));

  if (state.response?.id !== id) state.response = { id, given: [] };
  return withoutGiven(state, drafts);
}

/** The next message repeats each result. It counts only if the response itself never got it. */
export function readRepeatedResults(state: State, parts: Part[]): Named[] {
  const { id, given } = state.response ?? { id: '', given: [] };
  const results = parts.flatMap(({ functionResponse: told }): Named[] => {
    if (!told?.id || !given.includes(`${id}/${told.id}`)) return [];
    return [{ ...toolResultDraft(told.id, outcomeOf(told)), uuid: `${id}/${told.id}/result` }];
  });
  return withoutGiven(state, results);
}

export function requestDrafts(state: State, message: Message): Named[] {
  const { id, tokens } = message;
  if (!tokens) return [];
  const prompt = countOf(countOf(tokens.input) + countOf(tokens.tool));
  const output = countOf(countOf(tokens.output) + countOf(tokens.thoughts));
  if (prompt + output === 0) return [];
  const request: Named = {
    kind: 'request',
    uuid: `${id}/usage/${prompt}/${output}`,
    requestId: requestIdOf(state, message),
    model: textOrNull(message.model),
    stopReason: null,
    usage: {
      ...EMPTY_USAGE,
      ...disjointBuckets({ prompt: prompt || null, output, cacheRead: countOf(tokens.cached) }),
      reasoning: countOrNull(tokens.thoughts),
      // What the provider's own tools read is billed as input, but does not stay in the context.
      context: countOf(tokens.tool) > 0 ? countOf(tokens.input) : null,
    },
  };
  return [request];
}

function requestIdOf({ sessionId, threadId }: State, { id }: Message): string {
  return requestIdWithin(threadId ?? sessionId, id);
}

function endingDrafts(state: State, messageId: string, call: ToolCall): Named[] {
  const { id, name, status, result, agentId } = call;
  if (!id || !['success', 'error', 'cancelled'].includes(status ?? '')) return [];
  const told = result.find(({ functionResponse }) => functionResponse)?.functionResponse;
  const outcome = outcomeOf({ response: speechIn(result), ...told, name });
  const timestamp = timestampOf(call.timestamp);
  const ending: Named = {
    ...toolResultDraft(id, {
      ...outcome,
      isError: outcome.isError || status !== 'success',
      images: countOf(outcome.images) + imagesIn(result),
      failure: outcome.failure ?? (status === 'cancelled' ? 'cancelled' : null),
    }),
    uuid: `${messageId}/${id}/result`,
    ...(timestamp && { timestamp }),
  };
  if (!agentId) return [ending];
  const spawn: Named = {
    kind: 'spawn',
    uuid: `${messageId}/${id}/spawn`,
    toolUseId: id,
    childThreadId: agentId,
    parentThreadId: state.threadId,
    subagent: null,
  };
  return [spawn, ending];
}

function withoutGiven(state: State, drafts: Named[]): Named[] {
  if (!state.response) return drafts;
  const { id, given } = state.response;
  const added = drafts.filter(({ uuid }) => !given.includes(uuid));
  state.response = { id, given: [...given, ...added.map(({ uuid }) => uuid)] };
  return added;
}
