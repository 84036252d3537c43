import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import { asked, costOfRequests, flagsOf, times } from '../testing/analyse';

/** A call that always asks the same and gets the same. */
const same = (name: string, fields: PlannedCall = {}): PlannedCall => ({
  fingerprint: name,
  result: { fingerprint: name },
  ...fields,
});
const status = same('status', { commands: [{ program: 'git', subcommand: 'status' }] });
const [a, b, c, d, e] = [same('a'), same('b'), same('c'), same('d'), same('e')];
const doing = (...calls: PlannedCall[]) => asked().respondWithEach(...calls);

describe('loop', () => {
  it('is a call made three times for one result, and costs the passes after the first', () => {
    const conversation = doing(a, ...times(3, status), b);
    expect(flagsOf(conversation)).toEqual([
      {
        kind: 'loop',
        severity: 'warning',
        thread: null,
        from: '2026-11-16T09:00:06.000Z',
        to: '2026-11-16T09:00:13.000Z',
        usd: costOfRequests(conversation, 2, 4),
        model: 'round',
        subject: 'git status',
        evidence: { repeats: 3, calls: 1 },
      },
    ]);
  });

  it.each([
    ['one call', times(12, a), { repeats: 12, calls: 1 }],
    ['four calls', times(3, a, b, c, d), { repeats: 3, calls: 4 }],
    ['a pass left unfinished', [...times(3, a, b), a], { repeats: 3, calls: 2 }],
    ['a loop within a loop', times(3, a, a, a, b), { repeats: 3, calls: 4 }],
    [
      'empty results',
      times(3, same('a', { result: { chars: 0, fingerprint: undefined } })),
      { repeats: 3, calls: 1 },
    ],
  ])('is one flag for %s', (_, calls, evidence) => {
    expect(flagsOf(doing(...calls))).toMatchObject([{ kind: 'loop', evidence }]);
  });

  it('is found in each of two separate stretches', () => {
    expect(flagsOf(doing(...times(3, a), c, ...times(3, b)))).toHaveLength(2);
  });

  it('is found where the agent records no requests', () => {
    const conversation = asked();
    for (const id of ['1', '2', '3']) {
      conversation.call(id, { fingerprint: 'a' }).result(id, { fingerprint: 'a' });
    }
    expect(flagsOf(conversation)).toMatchObject([{ kind: 'loop', usd: null, model: null }]);
  });

  it.each<[string, Conversation]>([
    ['two passes', doing(a, b, a, b, a)],
    ['a pass of five calls', doing(...times(3, a, b, c, d, e))],
    ['results that change', doing(...times(4, { fingerprint: 'a' }))],
    ['inputs that change', doing(...times(4, { result: { fingerprint: 'a' } }))],
    ['results unknown', doing(...times(4, same('a', { result: { fingerprint: undefined } })))],
    ['calls never answered', doing(...times(4, same('a', { result: null })))],
    ['polling', doing(...times(6, same('a', { category: 'poll' })))],
    [
      'checks between sleeps',
      doing(...times(4, a, same('s', { commands: [{ program: 'sleep' }] }))),
    ],
    ['equal calls in one response', asked().respond(a, a, a)],
    ['a repeat that was asked for', doing(a, a).prompt().respondWithEach(a, a)],
    ['inherited history', doing(a, a, a).fork().respondWithEach(a, a)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
