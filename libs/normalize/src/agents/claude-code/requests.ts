import { EMPTY_USAGE, type Draft } from '../../adapter/drafts';
import { countOf, countOrNull, textOrNull } from '../../adapter/lenient';
import type { NormalizedUsage } from '../../schemas/record';
import type { AssistantLine, Counts, Iteration, Usage } from './line';

/** The "model" of notices that the client writes itself. */
export const SYNTHETIC_MODEL = '<synthetic>';

// A provider's ids are long and random. Some relays put one short word on every response.
const SHORTEST_UNIQUE_ID = 12;

// Short-lived threads that the harness starts for its own ends.
const HELPER_PURPOSES: readonly (readonly [string, NormalizedUsage['purpose']])[] = [
  ['acompact-', 'compaction'],
  ['aprompt_suggestion-', 'background'],
  ['aside_question', 'background'],
];

export interface LineIdentity {
  uuid: string;
  sessionId: string;
  threadId: string | null;
}

/**
 * A response is spread over several lines, and copied into forks and side files. Only its message
 * id survives all that: gateways drop `requestId`, and side questions change it.
 */
export function responseIdOf(line: AssistantLine, { uuid, sessionId }: LineIdentity): string {
  const { id, usage } = line.message;
  if (id && id.length >= SHORTEST_UNIQUE_ID) return id;
  if (line.requestId) return line.requestId;
  if (!id) return uuid;
  const { input, cacheRead, cacheWrite } = bucketsOf(usage ?? {});
  return [sessionId, id, input, cacheRead, cacheWrite].join('/');
}

/** A snapshot of each inference that the line's response was billed for. */
export function requestDrafts(line: AssistantLine, identity: LineIdentity): Draft[] {
  const { usage, stop_reason: stopReason } = line.message;
  const model = textOrNull(line.message.model);
  if (!usage || model === SYNTHETIC_MODEL) return [];

  const requestId = responseIdOf(line, identity);
  const response: Draft = {
    kind: 'request',
    requestId,
    model,
    stopReason: stopReason ?? null,
    usage: Object.assign(usageOf(line, usage, usage), {
      purpose: helperPurposeOf(identity.threadId) ?? 'conversation',
      context: lastContextOf(usage),
      reasoning: countOrNull(usage.output_tokens_details?.thinking_tokens),
      webSearches: countOrNull(usage.server_tool_use?.web_search_requests),
    }),
  };
  const hidden = hiddenInferences(usage).map(({ iteration, purpose }, index): Draft => ({
    kind: 'request',
    requestId: `${requestId}/${index}`,
    model: textOrNull(iteration.model) ?? model,
    stopReason: null,
    usage: {
      ...usageOf(line, usage, iteration),
      purpose,
      speed: purpose === 'advisor' ? null : textOrNull(usage.speed),
    },
  }));
  return [response, ...hidden];
}

/** The client's own `WebSearch` tool is charged per search, and no `usage` reports it. */
export function searchFeeDraft(toolUseId: string, model: string | null, searches: number): Draft {
  return {
    kind: 'request',
    requestId: `${toolUseId}/searches`,
    model,
    stopReason: null,
    usage: { ...EMPTY_USAGE, ...bucketsOf({}), purpose: 'fee', webSearches: searches },
  };
}

export function helperPurposeOf(threadId: string | null): NormalizedUsage['purpose'] | undefined {
  return HELPER_PURPOSES.find(([prefix]) => threadId?.startsWith(prefix))?.[1];
}

type Buckets = Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', number> &
  Pick<NormalizedUsage, 'cacheWrite1h'>;

function bucketsOf(counts: Counts): Buckets {
  const cacheWrite = countOf(counts.cache_creation_input_tokens);
  const keptAnHour = countOrNull(counts.cache_creation?.ephemeral_1h_input_tokens);
  return {
    input: countOf(counts.input_tokens),
    output: countOf(counts.output_tokens),
    cacheRead: countOf(counts.cache_read_input_tokens),
    cacheWrite,
    cacheWrite1h: keptAnHour === null ? null : Math.min(keptAnHour, cacheWrite),
  };
}

/** False once the client has renamed them, or a gateway has. That must not pass for a free request. */
function hasCounts(counts: Counts): boolean {
  return (counts.input_tokens ?? counts.output_tokens ?? null) !== null;
}

/** Some counts, under the terms that the whole response was billed by. */
function usageOf(line: AssistantLine, usage: Usage, counts: Counts): NormalizedUsage {
  const region = textOrNull(usage.inference_geo);
  const { input, output, cacheRead, cacheWrite, cacheWrite1h } = hasCounts(usage)
    ? bucketsOf(counts)
    : EMPTY_USAGE;
  return {
    ...EMPTY_USAGE,
    input,
    output,
    cacheRead,
    cacheWrite,
    cacheWrite1h,
    channel: channelOf(line.message.id ?? ''),
    speed: textOrNull(usage.speed),
    serviceTier: textOrNull(usage.service_tier),
    region: region === 'not_available' ? null : region,
    effort: textOrNull(line.effort),
  };
}

function channelOf(messageId: string): NormalizedUsage['channel'] {
  if (messageId.startsWith('msg_bdrk_')) return 'bedrock';
  return messageId.startsWith('msg_vrtx_') ? 'vertex' : null;
}

/** Top-level usage sums the main model's iterations, so the context is the last one's alone. */
function lastContextOf({ iterations }: Usage): number | null {
  if (!iterations || iterations.length < 2) return null;
  const last = iterations.findLast(({ type }) => type === 'message' || type === 'fallback_message');
  if (!last) return null;
  const { input, cacheRead, cacheWrite } = bucketsOf(last);
  return countOf(input + cacheRead + cacheWrite);
}

interface HiddenInference {
  iteration: Iteration;
  purpose: NormalizedUsage['purpose'];
}

/** Billed iterations that the top-level usage leaves out. */
function hiddenInferences({ iterations }: Usage): HiddenInference[] {
  if (!iterations) return [];
  const fellBack = iterations.some(({ type }) => type === 'fallback_message');
  return iterations.flatMap((iteration): HiddenInference[] => {
    if (iteration.type === 'advisor_message') return [{ iteration, purpose: 'advisor' }];
    if (iteration.type === 'compaction') return [{ iteration, purpose: 'compaction' }];
    // An attempt that declined before writing anything is free.
    const wasCharged = iteration.type === 'message' && countOf(iteration.output_tokens) > 0;
    return fellBack && wasCharged ? [{ iteration, purpose: 'declined' }] : [];
  });
}
