import { subjectOf } from '../calls';
import { CHARS_PER_TOKEN, holdingCosts } from '../holding-costs';
import { extentOf, type Incident } from '../incident';
import type { Rules } from '../rules';
import type { Stage, Timeline } from '../timeline';

/** The call whose result was the largest of those that the stage took in. */
function largestSource(stage: Stage, { stages }: Timeline): string | null {
  const [largest] = (stages[stage.index - 1]?.moves ?? []).toSorted(
    (left, right) => (right.result?.chars ?? 0) - (left.result?.chars ?? 0),
  );
  return largest ? subjectOf(largest.call) : null;
}

/**
 * A context that leapt between two requests. `causes` are the flags of single results and prompts:
 * a leap is theirs unless it would have been one without them.
 */
export function findTokenSpikes(timeline: Timeline, rules: Rules, causes: Incident[]): Incident[] {
  const costOf = holdingCosts(timeline);
  const flagged = new Set(causes.map(({ anchor }) => anchor));
  const flaggedCalls = new Set(
    timeline.moves.filter(({ call }) => flagged.has(call.key)).map(({ call }) => call.call),
  );
  const explainedTokens = ({ arrivals }: Stage): number =>
    arrivals.reduce((sum, arrival) => {
      if (arrival.kind === 'tool-result' && flaggedCalls.has(arrival.call)) {
        return sum + (timeline.ledger.carrying.get(arrival)?.tokens ?? 0);
      }
      const isFlaggedPrompt = arrival.kind === 'prompt' && flagged.has(arrival.key);
      return isFlaggedPrompt ? sum + arrival.chars / CHARS_PER_TOKEN : sum;
    }, 0);

  return timeline.stages.flatMap((stage): Incident[] => {
    const { request, context } = stage;
    if (!request || !context?.before) return [];
    const { before, size } = context;
    const growth = size - before - explainedTokens(stage);
    if (growth <= rules.tokenSpikeTokens || before + growth <= before * rules.tokenSpikeRatio) {
      return [];
    }
    return [
      {
        kind: 'token-spike',
        ...extentOf([{ record: request, stage }]),
        usd: costOf(growth, stage),
        subject: largestSource(stage, timeline),
        evidence: { before, after: size },
      },
    ];
  });
}
