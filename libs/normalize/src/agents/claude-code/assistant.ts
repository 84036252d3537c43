import { UNRECOGNISED, BOOKKEEPING, type Draft } from '../../adapter/drafts';
import { countOf, countOrNull, textOrNull } from '../../adapter/lenient';
import { unknownUnlessCounted } from '../../adapter/usage';
import { blocksOf, flatten, type AssistantLine, type Block } from './line';
import { requestDrafts, responseIdOf, SYNTHETIC_MODEL, type LineIdentity } from './requests';
import type { State } from './state';
import { callDraft } from './tools';

const MAX_OPEN_SEARCHES = 20;

export function readAssistant(state: State, line: AssistantLine, identity: LineIdentity): Draft[] {
  const { content, usage } = line.message;
  const requests = requestDrafts(line, identity);
  if (line.isApiErrorMessage) {
    const text = [line.error, flatten(content).text].filter(Boolean).join(': ');
    const status = countOrNull(line.apiErrorStatus);
    return [{ kind: 'api-error', isError: true, text, status, retried: false }, ...requests];
  }
  if (line.message.model === SYNTHETIC_MODEL) return [BOOKKEEPING];

  const model = textOrNull(line.message.model);
  const requestId = requests.length > 0 ? responseIdOf(line, identity) : null;
  const blocks = blocksOf(content)
    .map(blockDraft)
    .map((draft) => (requestId === null ? { model, ...draft } : { model, requestId, ...draft }));

  const reportsSearches = countOf(usage?.server_tool_use?.web_search_requests) > 0;
  for (const { toolName, toolUseId } of blocks) {
    if (toolName !== 'WebSearch' || !toolUseId || reportsSearches) continue;
    state.openSearches = [...state.openSearches, { toolUseId, model }].slice(-MAX_OPEN_SEARCHES);
  }
  const unknown = usage ? unknownUnlessCounted(usage.input_tokens, usage.output_tokens) : [];
  return [...blocks, ...requests, ...unknown];
}

function blockDraft(block: Block): Draft {
  switch (block.type) {
    case 'text':
      return { kind: 'reply', text: block.text ?? '' };
    case 'thinking':
    case 'redacted_thinking':
      return { kind: 'thinking', text: block.thinking ?? '' };
    case 'tool_use':
      return block.id && block.name ? callDraft(block.id, block.name, block.input) : UNRECOGNISED;
    default:
      // Tools that ran at the provider are part of the response, and billed with it.
      return /^server_tool_use$|_tool_result$|^fallback$|^compaction$/.test(block.type ?? '')
        ? BOOKKEEPING
        : UNRECOGNISED;
  }
}
