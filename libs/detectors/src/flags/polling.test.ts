import type { Conversation } from '@burnwhy/costs/testing';
import {
  asked,
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  times,
  withoutRequests,
} from '../testing/analyse';
import { poll, same, succeeds } from '../testing/calls';

describe('polling', () => {
  it('is five quick polls without news, and costs all but the first', () => {
    const conversation = doing(succeeds, ...times(5, poll));
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'polling',
        subject: 'BashOutput',
        turns: { first: 2, last: 6 },
        usd: costOfRequests(conversation, 2, 6),
        evidence: { polls: 5, requests: 5 },
      },
    ]);
  });

  it.each<[string, Conversation]>([
    ['identical polls, which are no loop as well', doing(...times(9, same('a', poll)))],
    [
      'checks after a sleep',
      doing(...times(5, { commands: [{ program: 'sleep' }, { program: 'curl' }] })),
    ],
    [
      'one long answer, again and again',
      doing(...times(6, same('a', { ...poll, result: { fingerprint: 'a', chars: 500 } }))),
    ],
    [
      'sleeps and unchanged checks in turn',
      doing(...times(4, { commands: [{ program: 'sleep' }] }, same('check'))),
    ],
    ['found where the agent records no requests', withoutRequests(...times(5, poll))],
  ])('is %s', (_, conversation) => {
    expect(kindsOf(conversation)).toEqual(['polling']);
  });

  it.each<[string, Conversation]>([
    ['four polls', doing(...times(4, poll))],
    ['patient waiting', doing(...times(9, { ...poll, result: { durationMs: 15_000 } }))],
    ['polls that bring news', doing(...times(9, { ...poll, result: { chars: 300 } }))],
    ['polls between other work', doing(...times(5, poll, poll, succeeds))],
    ['one look at five processes', asked().respond(...times(5, poll))],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
