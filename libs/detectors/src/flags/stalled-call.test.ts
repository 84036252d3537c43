import type { Conversation } from '@burnwhy/costs/testing';
import {
  asked,
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  noting,
  withoutRequests,
} from '../testing/analyse';
import { succeeds } from '../testing/calls';

const hangs = { result: null };

describe('stalled-call', () => {
  it("is one flag for a response's unanswered calls, and stays at info", () => {
    const conversation = doing(succeeds).respond(hangs, hangs).request();
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'stalled-call',
        severity: 'info',
        subject: 'Bash',
        usd: costOfRequests(conversation, 1, 2),
        evidence: { calls: 2 },
      },
    ]);
  });

  it('is found where the agent records no requests', () => {
    expect(kindsOf(withoutRequests(hangs, succeeds))).toEqual(['stalled-call']);
  });

  it.each<[string, Conversation]>([
    ['a call that is still running', doing(succeeds, hangs)],
    ['a result written before its call', asked().result('a').call('a').requests(2)],
    [
      'a call that a person interrupted',
      noting(doing(succeeds, hangs), { kind: 'turn-end', outcome: 'interrupted' })
        .prompt()
        .request(),
    ],
    ['an agent that keeps no results', doing(hangs, hangs, hangs)],
    ['inherited history', doing(hangs).fork().prompt().respond(succeeds)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
