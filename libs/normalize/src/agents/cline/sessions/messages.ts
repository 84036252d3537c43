import { promptDraft, type Draft } from '../../../adapter/drafts';
import { countOf, countOrNull, textOrNull } from '../../../adapter/lenient';
import { requestIdWithin, unknownUnlessCounted } from '../../../adapter/usage';
import { blocksOf, imagesIn, textIn, type Block } from '../blocks';
import { replyDrafts, TURN_END } from '../replies';
import { taskTotalIdOf, usageOf } from '../usage';
import type { Message } from './line';
import { resultDraft } from './results';
import type { State } from './state';

const RESUME_WARNING = 'Warning: this is a legacy conversation';
const HARNESS_TEXT = new RegExp(`^\\s*(\\[SYSTEM\\]|<environment_details>|${RESUME_WARNING})`);
const USER_INPUT = /<\/?user_input(?: [^<>]{0,100})?>/g;
const FINAL_TOOL = 'submit_and_exit';

export function readMessage(state: State, message: Message, uuid: string): Draft[] {
  const blocks = blocksOf(message.content);
  if (textIn(blocks).includes(RESUME_WARNING)) state.isCopyingTask = false;
  if (state.isCopyingTask) return readCopiedTask(state, message);
  if (message.role === 'user') return readUser(state, message, blocks);

  // A fork keeps the ids of the messages that it copies.
  const requestId = requestIdWithin(state.forkedFrom ?? state.threadId ?? state.sessionId, uuid);
  const requests = requestDrafts(message, requestId, 'request');
  const model = textOrNull(message.modelInfo?.id);
  const drafts = replyDrafts(blocks, { model, requestId: requests.length > 0 ? requestId : null });
  const goesOn = blocks.some(({ type }) => type === 'tool_use');
  return [...requests, ...drafts, ...(goesOn ? [] : [TURN_END])];
}

/** The copy ends with the whole task's usage. The task's own rows retract that, if they exist. */
function readCopiedTask(state: State, message: Message): Draft[] {
  if (!message.metrics) return [];
  state.isCopyingTask = false;
  return requestDrafts(message, taskTotalIdOf(state.forkedFrom ?? state.sessionId), 'session');
}

function requestDrafts(
  { metrics, modelInfo }: Message,
  requestId: string,
  scope: 'request' | 'session',
): Draft[] {
  if (!metrics) return [];
  const counts = {
    prompt: metrics.inputTokens,
    output: metrics.outputTokens,
    cacheRead: countOf(metrics.cacheReadTokens),
    cacheWrite: countOf(metrics.cacheWriteTokens),
  };
  const usage = { ...usageOf(counts, modelInfo?.provider), scope };
  return [
    { kind: 'request', requestId, model: textOrNull(modelInfo?.id), usage, stopReason: null },
    ...unknownUnlessCounted(counts.prompt, counts.output),
  ];
}

function readUser({ threadId }: State, { metadata }: Message, blocks: Block[]): Draft[] {
  if (metadata?.kind === 'compaction_summary') {
    return [
      { kind: 'compaction', trigger: null, tokensBefore: countOrNull(metadata.tokensBefore) },
      promptDraft('summary', textIn(blocks)),
    ];
  }
  const results = blocks.filter(({ type }) => type === 'tool_result');
  const drafts = results.map(resultDraft);
  if (results.some(({ name, is_error }) => name === FINAL_TOOL && !is_error)) drafts.push(TURN_END);

  const isAdded = ({ type, text }: Block): boolean =>
    type === 'file' || HARNESS_TEXT.test(text ?? '');
  const typed = textIn(blocks.filter((block) => !isAdded(block))).replace(USER_INPUT, '');
  const images = imagesIn(blocks);
  if (typed !== '' || images > 0) {
    drafts.push(promptDraft(threadId === null ? 'human' : 'agent', typed, { images }));
  }
  const added = textIn(
    blocks.filter(isAdded).flatMap(({ text, content }) => blocksOf(text ?? content)),
  );
  return added === '' ? drafts : [...drafts, promptDraft('injected', added)];
}
