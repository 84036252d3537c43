import type { RequestRecord, SharedSession } from '@burnwhy/contract';
import fc from 'fast-check';
import { aRequest, aSession, RUNS, START } from '../testing';
import { type Claim, settleRequests } from './settle';

const NONE = new Set<string>();

const claim = (session: Partial<SharedSession>, request: Partial<RequestRecord> = {}): Claim => ({
  session: aSession(session),
  request: aRequest({}, request),
});
const withOutput = (output: number) => aRequest({ output }).usage;

function settleOne(...claims: Claim[]) {
  const settled = settleRequests(claims, NONE);
  expect(settled).toHaveLength(1);
  expect(settleRequests(claims.toReversed(), NONE)).toEqual(settled);
  return settled[0]!;
}

describe('among sessions, the payer is', () => {
  it.each<[string, Partial<SharedSession>[]]>([
    [
      'the ancestor, even when its forks look older',
      [
        { key: 'payer', startedAt: START + 9 },
        { key: 'child', forkedFrom: 'payer' },
        { key: 'grandchild', forkedFrom: 'child' },
      ],
    ],
    [
      'the earliest started',
      [
        { key: 'payer', storedAt: START + 9, forkedFrom: 'absent' },
        { key: 'other', startedAt: START + 1, storedAt: START },
      ],
    ],
    [
      'the earliest stored, an unknown time being the latest',
      [{ key: 'payer', storedAt: START }, { key: 'later', storedAt: START + 1 }, { key: 'never' }],
    ],
    ['the lowest key', [{ key: 'payer' }, { key: 'rival' }]],
    [
      'still found when the forks form a circle',
      [
        { key: 'payer', forkedFrom: 'rival' },
        { key: 'rival', forkedFrom: 'payer' },
      ],
    ],
  ])('%s', (_, sessions) => {
    expect(settleOne(...sessions.map((session) => claim(session))).session.key).toBe('payer');
  });
});

describe('within a session, the payer is', () => {
  it.each<[string, Partial<RequestRecord>[]]>([
    ['the main thread', [{ at: START + 9 }, { thread: 'a' }]],
    ['the earliest thread', [{ thread: 'b' }, { thread: 'a', at: START + 1 }]],
    ['the lowest thread', [{ thread: 'a', seq: 9 }, { thread: 'b' }]],
  ])('%s', (_, requests) => {
    const { request } = settleOne(...requests.map((one) => claim({}, one)));
    expect(request.thread).toBe(requests[0]!.thread);
  });
});

describe('a settled request', () => {
  const place = { at: START + 5, seq: 3, repo: 'h/o/r', branch: 'main', clientVersion: '1' };
  const fork = { key: 'fork', forkedFrom: 'session-a' };

  it("has the payer's place, with the fullest snapshot's usage and model", () => {
    const fullest = { usage: withOutput(90), model: 'other', stopReason: 'end_turn' };
    const { request } = settleOne(
      claim({}, { ...place, usage: withOutput(2) }),
      claim(fork, { ...fullest, thread: 'x', repo: 'h/o/x', branch: 'x', clientVersion: '2' }),
    );
    expect(request).toEqual(aRequest({}, { ...place, ...fullest }));
  });

  it("has the payer's model on a tie, and any model rather than none", () => {
    expect(settleOne(claim({}), claim(fork, { model: 'other' })).request.model).toBe('round');
    const nameless = claim({}, { model: undefined, usage: withOutput(9) });
    expect(settleOne(nameless, claim(fork, { model: 'other' })).request.model).toBe('other');
  });

  it('does not exist once retracted', () => {
    const claims = [claim({}), claim(fork), claim({}, { key: 'kept' })];
    const settled = settleRequests(claims, new Set(['request-1']));
    expect(settled.map(({ request }) => request.key)).toEqual(['kept']);
  });
});

it('bills each key once, whatever the order of claims', () => {
  const keys = ['a', 'b', 'c', 'd'];
  const instant = fc.nat(1).map((offset) => START + offset);
  const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined });
  const anySessions = fc.tuple(
    ...keys.map((key) =>
      fc.record({
        key: fc.constant(key),
        startedAt: instant,
        storedAt: optional(instant),
        forkedFrom: optional(fc.constantFrom(...keys)),
      }),
    ),
  );
  const anyRequest = fc.record({
    key: fc.constantFrom(...keys),
    at: instant,
    thread: optional(fc.constantFrom('x', 'y')),
    model: optional(fc.constantFrom('round', 'other')),
    usage: fc.nat(2).map(withOutput),
  });
  const anyClaims = fc
    .tuple(anySessions, fc.array(fc.tuple(fc.nat(3), anyRequest), { maxLength: 30, size: 'max' }))
    .map(([sessions, picks]) => picks.map(([index, request]) => claim(sessions[index]!, request)));
  const twoOrders = anyClaims.chain((claims) =>
    fc.tuple(fc.constant(claims), fc.shuffledSubarray(claims, { minLength: claims.length })),
  );
  fc.assert(
    fc.property(twoOrders, ([claims, shuffled]) => {
      const settled = settleRequests(claims, NONE);
      expect(settleRequests(shuffled, NONE)).toEqual(settled);
      expect(settled).toHaveLength(new Set(claims.map(({ request }) => request.key)).size);
    }),
    RUNS,
  );
});
