import { describeIssue, type CustomRule } from '@burnwhy/contract';
import { checkedRuleConfigSchema, compileCustomRules } from './custom-patterns';

const rule = (match: string, name = 'rule'): CustomRule => ({
  name,
  match,
  in: 'both',
  severity: 'info',
});
const matches = (pattern: string, text: string) =>
  compileCustomRules([rule(pattern)])[0]!.matches(text);

it.each([
  ['quota exceeded|monthly limit', 'over the monthly limit', true],
  ['quota', 'Quota', false],
  ['(?i)quota', 'Quota', true],
  ['^FAIL', 'ok\nFAIL', false],
  ['(?m)^FAIL', 'ok\nFAIL', true],
])('%s in %j: %s', (pattern, text, expected) => {
  expect(matches(pattern, text)).toBe(expected);
});

it('answers for a pattern that a backtracking engine would never finish', () => {
  expect(matches('(a+)+$', `${'a'.repeat(100_000)}!`)).toBe(false);
});

it('searches only the two ends of an enormous text', () => {
  const filler = ' '.repeat(300_000);
  const text = `first${filler}middle${filler}last`;
  expect(['^first', 'middle', 'last$'].map((pattern) => matches(pattern, text))).toEqual([
    true,
    false,
    true,
  ]);
});

it.each([
  ['(unclosed', /missing closing \)/],
  ['a(?=b)', /unsupported/],
  ['(a)\\1', /invalid escape/],
  ['a{900}b{900}c{900}', /too large/],
])('refuses %s by its key', (pattern, reason) => {
  const { error } = checkedRuleConfigSchema.safeParse({
    custom: [rule('fine'), rule(pattern, 'bad')],
  });
  expect(describeIssue(error!)).toMatch(/^custom\.1\.match: /);
  expect(describeIssue(error!)).toMatch(reason);
});

it('compiles the rules around one that is broken', () => {
  const compiled = compileCustomRules([rule('(', 'broken'), rule('a', 'sound')]);
  expect(compiled.map(({ name }) => name)).toEqual(['sound']);
});
