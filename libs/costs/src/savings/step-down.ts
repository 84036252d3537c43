import { groupBy, remembering } from '@burnwhy/contract';
import { asBedrockName, spellingsOf } from '../prices/model-names';
import type { Thread } from '../threads/thread';
import { LIGHT_TURN_REQUESTS } from './targets';

/**
 * One step down from each maker's largest models. There is none to the smallest, such as Haiku:
 * that would promise the most, and is not a like-for-like choice for a main agent.
 */
const STEPS_DOWN: readonly (readonly [from: RegExp, to: string])[] = [
  [/^claude-fable-5(-\d)?$/, 'claude-opus-5-5'],
  [/^claude-opus-5-5$/, 'claude-sonnet-5-5'],
  [/^claude-opus-5$/, 'claude-sonnet-5'],
  [/^claude-opus-4-[678]$/, 'claude-sonnet-4-6'],
  [/^claude-opus-4(-[015])?$/, 'claude-sonnet-4-5'],
  [/^gpt-6-astra$/, 'gpt-6.1-sol'],
  [/^gpt-5-6-sol$/, 'gpt-5.6-terra'],
  [/^gpt-5-5$/, 'gpt-5.4'],
];

/** The model to try in place of this one, if there is a sensible one. */
export const stepDownFrom = remembering((model): string | null => {
  const spelling = spellingsOf(model).at(-1) ?? model;
  const plain = asBedrockName(spelling)?.model ?? spelling;
  return STEPS_DOWN.find(([from]) => from.test(plain))?.[1] ?? null;
});

/**
 * Whether a session had only short tasks. Moving all work to a cheaper model would top every list,
 * and is advice that nobody takes: long tasks are what the larger model was chosen for.
 */
export function isLightWork(threads: readonly Thread[]): boolean {
  return threads.every(({ steps }) => {
    const turns = groupBy(
      steps.filter(({ billed }) => billed),
      ({ turn }) => turn,
    );
    return [...turns.values()].every(({ length }) => length <= LIGHT_TURN_REQUESTS);
  });
}
