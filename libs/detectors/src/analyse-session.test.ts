import { flagSchema, LIST_PRICES_ONLY } from '@burnwhy/contract';
import { createPriceBook } from '@burnwhy/costs';
import {
  anySession,
  aSession,
  Conversation,
  type PlannedCall,
  ROUND_PRICES,
  RUNS,
  START,
} from '@burnwhy/costs/testing';
import fc from 'fast-check';
import { analyseSession } from './analyse-session';
import { asked, flagsOf, times } from './testing/analyse';
import { DEFAULT_THRESHOLDS } from './thresholds';

const again: PlannedCall = { fingerprint: 'again', result: { fingerprint: 'again' } };
const failsAgain: PlannedCall = { fingerprint: 'x', result: { fingerprint: 'x', error: 'other' } };
const helper = () => new Conversation({ thread: 'helper' }).prompt(200, 'agent');

function analyse(...threads: Conversation[]) {
  const records = threads.flatMap((thread) => thread.records);
  const billed = threads.flatMap((thread) => thread.billed);
  return analyseSession({ session: aSession(), records, billed }, ROUND_PRICES);
}

describe('figures', () => {
  it("count every thread's work, and measure the main conversation's context", () => {
    const main = asked().respond({}, {}).prompt(200, 'injected').request();
    main.request({ purpose: 'advisor', input: 900_000 }).compact().prompt().request();
    expect(analyse(main, helper().respond({}).request({ input: 500_000 })).figures).toEqual({
      lastActiveAt: START + 12_000,
      prompts: 2,
      toolCalls: 3,
      subagents: 1,
      inheritedRequests: 0,
      startupContext: 10_100,
      peakContext: 11_100,
    });
  });

  it('leave out inherited history', () => {
    const fork = asked().respond({}).request({ input: 500_000 }).fork().prompt().respond({});
    expect(analyse(fork, helper().respond({}).fork()).figures).toMatchObject({
      prompts: 1,
      toolCalls: 1,
      subagents: 0,
      inheritedRequests: 3,
      startupContext: null,
      peakContext: 10_500,
    });
  });

  it('know no context without a measured request', () => {
    const unknown = { startupContext: null, peakContext: null };
    expect(analyse().figures).toMatchObject({ ...unknown, lastActiveAt: START, prompts: 0 });
    expect(analyse(asked().request({ estimated: true })).figures).toMatchObject(unknown);
  });
});

describe('flags', () => {
  it('stay within one thread, and name it', () => {
    const main = asked().respondWithEach(again, again);
    expect(analyse(main, helper().respondWithEach(again, again)).flags).toEqual([]);
    expect(analyse(main, helper().respondWithEach(...times(3, again))).flags).toMatchObject([
      { kind: 'loop', thread: 'helper' },
    ]);
  });

  it.each([
    ['error-streak', times(4, failsAgain)],
    ['loop', times(3, failsAgain, failsAgain, failsAgain, again)],
  ])('are one %s where a loop and a streak share calls', (kind, calls) => {
    expect(flagsOf(asked().respondWithEach(...calls))).toMatchObject([{ kind }]);
  });

  it.each([
    [99, 'info'],
    [101, 'warning'],
    [9999, 'warning'],
    [10_001, 'critical'],
  ])('follow cost: two wasted answers of %d tokens are %s', (output, severity) => {
    const conversation = asked();
    for (const id of ['1', '2', '3']) {
      conversation.call(id, { fingerprint: 'a' }).result(id, { fingerprint: 'a' });
      conversation.request({ output, cacheRead: 0, cacheWrite: 0 });
    }
    expect(flagsOf(conversation)).toMatchObject([{ severity }]);
  });

  it('are warnings without a cost where the model has no price', () => {
    const unpriced = new Conversation({ model: 'mystery' }).respondWithEach(...times(3, again));
    expect(flagsOf(unpriced)).toMatchObject([{ usd: null, severity: 'warning' }]);
  });
});

describe('analyseSession', () => {
  it('gives valid flags for any valid records, in any order', () => {
    const prices = createPriceBook(LIST_PRICES_ONLY);
    // Low enough for random records to raise every kind.
    const eager = {
      ...DEFAULT_THRESHOLDS,
      loop: { repeats: 2, maxCalls: 4 },
      errorStreak: { requests: 2, usefulReadChars: 4000 },
      contextBloat: { truncatedChars: 10, chars: 100, requests: 1 },
    };
    const kinds = new Set<string>();
    fc.assert(
      fc.property(anySession, (input) => {
        const analysis = analyseSession(input, prices, eager);
        const reversed = { ...input, records: input.records.toReversed() };
        expect(analyseSession(reversed, prices, eager)).toEqual(analysis);
        for (const flag of analysis.flags) {
          kinds.add(flagSchema.parse(flag).kind);
          expect(flag.usd ?? 0).toBeGreaterThanOrEqual(0);
          expect(flag.from <= flag.to).toBe(true);
        }
      }),
      RUNS,
    );
    expect(kinds.size).toBe(3);
  });

  it('takes one turn of 100,000 records, pricing each request once', () => {
    const long = asked();
    for (let pass = 0; pass < 33_333; pass++) long.respond(again);
    let lookups = 0;
    const { flags } = analyseSession(long, {
      version: 'counting',
      price(request) {
        lookups++;
        return ROUND_PRICES.price(request);
      },
    });
    expect(flags).toMatchObject([{ evidence: { repeats: 33_333 } }]);
    expect(lookups).toBe(33_333);
  });
});
