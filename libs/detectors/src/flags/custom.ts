import { inTimeOrder, isNonEmpty, type SharedRecord } from '@burnwhy/contract';
import { extentOf, type Incident } from '../incident';
import type { Rules } from '../rules';
import type { Stage, Timeline } from '../timeline';

function markedIn({ moves, asides }: Stage): SharedRecord[] {
  const results = moves.flatMap(({ result }) => result ?? []);
  return [...results, ...asides].filter(({ rules }) => rules).sort(inTimeOrder);
}

/** One rule's matches on one prompt. The mark of a rule that is no longer configured is ignored. */
export function findCustomMatches({ turns }: Timeline, { custom }: Rules): Incident[] {
  if (custom.length === 0) return [];
  return turns.flatMap(({ stages }) => {
    const marked = stages.flatMap((stage) => markedIn(stage).map((record) => ({ record, stage })));
    return custom.flatMap(({ name, severity }): Incident[] => {
      const matches = marked.filter(({ record }) => record.rules?.includes(name));
      if (!isNonEmpty(matches)) return [];
      const extent = extentOf(matches);
      return [
        {
          kind: 'custom',
          ...extent,
          anchor: `${extent.anchor}.${name}`,
          // Only the rule's author knows what a match costs, and so how much it matters.
          usd: null,
          severity,
          subject: name,
          evidence: { matches: matches.length },
        },
      ];
    });
  });
}
