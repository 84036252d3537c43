import { promptDraft, UNRECOGNISED, type Draft } from '../../adapter/drafts';
import { countOf } from '../../adapter/lenient';
import { blocksOf, flatten, type Block, type UserLine } from './line';
import { searchFeeDraft } from './requests';
import type { State } from './state';
import { resultDraft, skillNameOf } from './tools';

/** The harness writes as the user too, and wraps what it writes. */
const HARNESS_WRAPPER =
  /^\s*<(local-command-|task-notification|system-reminder|bash-std|ide_|user-prompt-submit-hook|teammate-message)/;
const SLASH_COMMAND = /<command-name>([^<]{1,200})<\/command-name>/;
const INTERRUPTION = '[Request interrupted by user';

export function readUser(state: State, line: UserLine, threadId: string | null): Draft[] {
  const blocks: Block[] = blocksOf(line.message.content);
  const results = blocks.filter(({ type }) => type === 'tool_result');
  const others = blocks.filter(({ type }) => type !== 'tool_result');
  return [
    ...(others.length > 0 ? promptDrafts(others, line, threadId) : []),
    ...results.flatMap((block) => resultDrafts(state, block, line, threadId)),
  ];
}

/** One line can hold what a person typed beside what the harness added, block by block. */
export function promptDrafts(
  blocks: Block[],
  line: Omit<UserLine, 'message'>,
  threadId: string | null,
): Draft[] {
  const whole = flatten(blocks);
  if (line.isCompactSummary) return [promptDraft('summary', whole.text)];
  if (line.isMeta || line.promptSource === 'system') {
    return [promptDraft('injected', whole.text, { images: whole.images })];
  }
  if (whole.text.startsWith(INTERRUPTION)) {
    return [{ kind: 'turn-end', outcome: 'interrupted', durationMs: null }];
  }

  const isWrapped = ({ text }: Block): boolean => HARNESS_WRAPPER.test(text ?? '');
  const typed = blocks.filter((block) => !isWrapped(block));
  const wrapped = blocks.filter(isWrapped);
  const drafts: Draft[] = [];
  if (typed.length > 0) {
    const { text, images } = flatten(typed);
    const command = text.trimStart().startsWith('<command-') ? SLASH_COMMAND.exec(text) : null;
    const origin = threadId === null ? 'human' : 'agent';
    drafts.push(promptDraft(origin, text, { images, skill: skillNameOf(command?.[1]) }));
  }
  if (wrapped.length > 0) drafts.push(promptDraft('injected', flatten(wrapped).text));
  return drafts;
}

function resultDrafts(
  state: State,
  block: Block,
  { toolUseResult: sideCopy }: UserLine,
  threadId: string | null,
): Draft[] {
  const toolUseId = block.tool_use_id;
  if (!toolUseId) return [UNRECOGNISED];
  const drafts = [resultDraft(toolUseId, block, sideCopy)];

  if (sideCopy?.agentId) {
    drafts.push({
      kind: 'spawn',
      toolUseId,
      childThreadId: sideCopy.agentId,
      parentThreadId: threadId,
      subagent: null,
    });
  }
  const search = state.openSearches.find((open) => open.toolUseId === toolUseId);
  if (search) {
    state.openSearches = state.openSearches.filter((open) => open !== search);
    const searches = countOf(sideCopy?.searchCount);
    if (searches > 0) drafts.push(searchFeeDraft(toolUseId, search.model, searches));
  }
  return drafts;
}
