import type { NormalizedRecord } from '@burnwhy/normalize/schemas';
import type { TextRule } from '../options';

const SEARCHED_AS: Partial<Record<NormalizedRecord['kind'], TextRule['in']>> = {
  reply: 'assistant-text',
  'tool-result': 'tool-results',
};

/** The names of the rules that match. Prompts, reasoning and tool input are never searched. */
export function matchedRules(
  { kind, text }: NormalizedRecord,
  rules: readonly TextRule[],
): string[] {
  const place = SEARCHED_AS[kind];
  if (place === undefined || !text) return [];
  return rules
    .filter((rule) => (rule.in === 'both' || rule.in === place) && rule.matches(text))
    .map(({ name }) => name)
    .sort();
}
