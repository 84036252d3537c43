import { CHARS_PER_TOKEN, holdingCosts } from '../holding-costs';
import { extentOf, type Incident } from '../incident';
import type { Rules } from '../rules';
import { humanPromptsOf, type Timeline } from '../timeline';

/** A person's prompt so long that it must have been pasted. */
export function findOversizedPrompts(timeline: Timeline, rules: Rules): Incident[] {
  const costOf = holdingCosts(timeline);
  return timeline.stages.flatMap((stage) =>
    humanPromptsOf(stage)
      .filter(({ chars }) => chars > rules.oversizedPromptChars)
      .map((record) => ({
        kind: 'oversized-prompt',
        ...extentOf([{ record, stage }]),
        usd: costOf(record.chars / CHARS_PER_TOKEN, stage),
        subject: null,
        evidence: { chars: record.chars },
      })),
  );
}
