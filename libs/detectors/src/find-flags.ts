import type { Flag, InstructionsInForce } from '@burnwhy/contract';
import { distinctEpisodes, priceEpisodes, roundsSpanned } from './episodes';
import { findApiErrors } from './flags/api-error';
import { findCacheThrash } from './flags/cache-thrash';
import { findContextBloat } from './flags/context-bloat';
import { findCustomMatches } from './flags/custom';
import { findErrorStreaks } from './flags/error-streak';
import { findFileChurn } from './flags/file-churn';
import { findInstructionBloat } from './flags/instruction-bloat';
import { findIntentDrift } from './flags/intent-drift';
import { findLoops } from './flags/loop';
import { findLowSignal } from './flags/low-signal';
import { findOversizedPrompts } from './flags/oversized-prompt';
import { findPolling } from './flags/polling';
import { findRefusals } from './flags/refusal';
import { findStalledCalls } from './flags/stalled-call';
import { findThrashingCommands } from './flags/thrashing-command';
import { findTokenSpikes } from './flags/token-spike';
import { flagOf, type Incident } from './incident';
import type { Rules } from './rules';
import type { Timeline } from './timeline';

/** Applied before overlaps are settled, so that a kind that is turned off hides no other. */
function enabled<Found extends Pick<Incident, 'kind'>>(found: Found[], rules: Rules): Found[] {
  return found.filter(({ kind }) => !rules.disabled.has(kind));
}

/** Requests that got nowhere. */
function wastedRequests(timeline: Timeline, rules: Rules): Incident[] {
  // The most specific diagnosis comes first, and so wins a tie.
  const candidates = [findThrashingCommands, findPolling, findErrorStreaks, findLoops].flatMap(
    (find) => find(timeline, rules),
  );
  const episodes = distinctEpisodes(enabled(candidates, rules));
  // Edits made in the course of one of those are its symptom.
  const explained = new Set(episodes.flatMap(roundsSpanned));
  const churn = distinctEpisodes(enabled(findFileChurn(timeline, rules, explained), rules));
  return priceEpisodes([...episodes, ...churn]);
}

/** Context that was dear to carry. */
function wastedContext(timeline: Timeline, rules: Rules): Incident[] {
  const oversized = enabled(
    [...findContextBloat(timeline, rules), ...findOversizedPrompts(timeline, rules)],
    rules,
  );
  const certain = oversized.filter(({ doubtful }) => !doubtful);
  const spikes = findTokenSpikes(timeline, rules, certain);
  // A mere note on a result adds nothing to the spike that took it in.
  const spiked = new Set(spikes.map(({ turns }) => turns.first - 1));
  const notes = oversized.filter(({ doubtful, turns }) => doubtful && !spiked.has(turns.last));
  return [...certain, ...notes, ...spikes];
}

const DETECTORS: ((timeline: Timeline, rules: Rules) => Incident[])[] = [
  wastedRequests,
  wastedContext,
  findCacheThrash,
  findIntentDrift,
  findRefusals,
  findStalledCalls,
  findApiErrors,
  findCustomMatches,
];

/** A session's flags, in time order. */
export function findFlags(
  timelines: Timeline[],
  instructions: InstructionsInForce | null,
  rules: Rules,
): Flag[] {
  // The main thread, unless only a subagent's transcript is left.
  const lead = timelines.find(({ stages }) => stages.length > 0);
  const ofSession = (timeline: Timeline): Incident[] => [
    ...findInstructionBloat(timeline, rules, instructions),
    ...findLowSignal(timeline, rules, timelines),
  ];
  return timelines
    .flatMap((timeline) => {
      const incidents = [
        ...(timeline === lead ? ofSession(timeline) : []),
        ...DETECTORS.flatMap((find) => find(timeline, rules)),
      ];
      return enabled(incidents, rules).map((one) => flagOf(one, timeline.thread, rules));
    })
    .sort((left, right) => Date.parse(left.from) - Date.parse(right.from));
}
