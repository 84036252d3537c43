import { ruleConfigSchema } from '@burnwhy/contract';
import type { Conversation } from '@burnwhy/costs/testing';
import { asked, doing, flagsOf, noting } from '../testing/analyse';

const rules = ruleConfigSchema.parse({
  custom: [
    { name: 'quota', match: 'quota exceeded', severity: 'critical' },
    { name: 'skipped', match: 'skip' },
  ],
});
const matching = (...names: string[]) => ({ result: { rules: names } });

describe('custom', () => {
  it("is one flag for each rule's matches on a prompt, at the rule's severity", () => {
    const conversation = noting(doing(matching('quota', 'skipped')).request(), {
      rules: ['quota'],
    });
    expect(flagsOf(conversation, rules)).toMatchObject([
      {
        kind: 'custom',
        subject: 'quota',
        severity: 'critical',
        turns: { first: 1, last: 2 },
        usd: null,
        evidence: { matches: 2 },
      },
      { subject: 'skipped', severity: 'warning', evidence: { matches: 1 } },
    ]);
  });

  it.each<[string, Conversation]>([
    ['a rule that has been removed', doing(matching('gone'))],
    ['an inherited result', doing(matching('quota')).fork().prompt().request()],
    [
      'an inherited reply',
      noting(asked().request(), { rules: ['quota'] })
        .fork()
        .prompt()
        .request(),
    ],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation, rules)).toEqual([]);
  });
});
