import { EMPTY_USAGE, type Draft } from '../../adapter/drafts';
import { countOrNull, textOrNull } from '../../adapter/lenient';
import { unknownUnlessCounted } from '../../adapter/usage';
import { countsOf, isSpend, minus, signatureOf, type Counts } from './counts';
import type { RawCounts, TokenCount, UsageRecord } from './line';
import type { State } from './state';

// Codex reports usage in two streams: a running counter and, in newer versions, a record per
// response. Forks and subagents repeat their ancestors' counters, so a counted request is named
// by its content, and every copy of it gets the same id.

const MAX_UNMIRRORED = 50;
const MAX_UNNAMED = 2000;

interface Sighting {
  requestId: string;
  counts: Counts;
  model: string | null;
  timestamp: string | null;
  reasoning?: RawCounts['reasoning_output_tokens'];
  contextWindow?: number | null;
  serviceTier?: string | null;
}

export function readUsageRecord(
  state: State,
  { response_id: requestId, usage, service_tier: serviceTier }: UsageRecord,
  timestamp: string | null,
): Draft[] {
  const counts = countsOf(usage);
  const unknown = unknownUnlessCounted(usage?.input_tokens, usage?.output_tokens);
  if (!requestId || !isSpend(counts)) return unknown;
  state.unmirrored = [...state.unmirrored, signatureOf(counts)].slice(-MAX_UNMIRRORED);
  const reasoning = usage?.reasoning_output_tokens;
  const { model } = state;
  return [
    requestDraft(state, { requestId, counts, model, timestamp, reasoning, serviceTier }),
    ...unknown,
  ];
}

export function readTokenCount(state: State, event: TokenCount, timestamp: string | null): Draft[] {
  const { info, rate_limits: limits } = event;
  // Only plans have usage windows; an API key is billed by the token.
  if (limits?.plan_type || limits?.primary) state.isSubscription = true;
  if (!info) return [];
  const given = info.last_token_usage ?? info.total_token_usage;
  const unknown = unknownUnlessCounted(given?.input_tokens, given?.output_tokens);
  return [...counterDrafts(state, { ...event, info }, timestamp), ...unknown];
}

function counterDrafts(
  state: State,
  event: TokenCount & { info: NonNullable<TokenCount['info']> },
  timestamp: string | null,
): Draft[] {
  const { info } = event;
  const previous = state.total;
  const total = countsOf(info.total_token_usage);
  state.total = total;
  // A status refresh sends the last usage again.
  if (previous && signatureOf(previous) === signatureOf(total)) return [];

  // The total can fall or restart, so its growth is only the fallback.
  const growth = previous ? minus(total, previous) : total;
  const last = info.last_token_usage ? countsOf(info.last_token_usage) : growth;
  const opensWithParentsTotal =
    state.isDerived &&
    !previous &&
    !state.sawModelOutput &&
    signatureOf(total) !== signatureOf(last);
  if (opensWithParentsTotal || !isSpend(last)) return [];

  // Siblings can do equal work, so counts alone name no request: the turn does, else the family.
  const idWithin = (scope: string): string => `${scope}/${signatureOf(total)}/${signatureOf(last)}`;
  const requestId = idWithin(state.turnId ?? state.family);
  const contextWindow = countOrNull(info.model_context_window);
  const counted: Sighting = {
    requestId,
    counts: last,
    model: state.model,
    timestamp,
    reasoning: info.last_token_usage?.reasoning_output_tokens,
    contextWindow,
    serviceTier: event.service_tier ?? info.service_tier,
  };
  const aborted = previous ? abortedSightings(state, counted, minus(growth, last)) : [];
  const drafts = draftsUnlessRecorded(
    state,
    [...aborted, counted],
    (state.turnId === null ? state.nearerKin : [state.family]).map(idWithin),
  );
  state.aborted = null;
  state.unmirrored = [];
  return drafts;
}

/** Usage names no model. What came before the first `turn_context` is said again with its one. */
export function nameEarlierRequests(state: State): Draft[] {
  const { unnamed, model } = state;
  state.unnamed = null;
  if (!unnamed || model === null) return [];
  state.aborted &&= { ...state.aborted, model };
  return unnamed.map((request) => ({ kind: 'request', ...request, model, stopReason: null }));
}

/** An interrupted request may get no `token_count`; the next total then grows by too much. */
function abortedSightings({ aborted }: State, next: Sighting, excess: Counts): Sighting[] {
  const fitsOneRequest = excess.prompt <= (next.contextWindow ?? Infinity);
  if (!aborted || !isSpend(excess) || !fitsOneRequest) return [];
  return [{ ...aborted, requestId: `${next.requestId}/aborted`, counts: excess }];
}

/**
 * A copy in another rollout may have lost its usage record, its turn id or sight of its family. The ids that it would
 * then go by are retracted, so that it is not counted a second time.
 */
function draftsUnlessRecorded(state: State, sightings: Sighting[], aliases: string[]): Draft[] {
  const isRecorded = ({ counts }: Sighting): boolean =>
    state.unmirrored.includes(signatureOf(counts));
  const requestIds = [...sightings.filter(isRecorded).map((seen) => seen.requestId), ...aliases];
  const drafts = sightings
    .filter((sighting) => !isRecorded(sighting))
    .map((sighting) => requestDraft(state, sighting));
  return requestIds.length > 0 ? [...drafts, { kind: 'retraction', requestIds }] : drafts;
}

function requestDraft(state: State, sighting: Sighting): Draft {
  const { prompt, cacheRead, cacheWrite, output } = sighting.counts;
  const request = {
    requestId: sighting.requestId,
    timestamp: sighting.timestamp,
    usage: {
      ...EMPTY_USAGE,
      input: Math.max(0, prompt - cacheRead - cacheWrite),
      output,
      cacheRead,
      cacheWrite,
      reasoning: countOrNull(sighting.reasoning),
      contextWindow: sighting.contextWindow ?? null,
      channel: state.isSubscription ? ('subscription' as const) : null,
      provider: state.provider,
      serviceTier: textOrNull(sighting.serviceTier) ?? state.serviceTier,
      effort: state.effort,
    },
  };
  if (state.unnamed && state.unnamed.length < MAX_UNNAMED) {
    state.unnamed = [...state.unnamed, request];
  }
  return { kind: 'request', ...request, model: sighting.model, stopReason: null };
}
