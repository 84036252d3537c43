import type { RuleConfig } from '@burnwhy/contract';
import { Conversation } from '@burnwhy/costs/testing';
import {
  analyseThreads,
  asked,
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  times,
} from './testing/analyse';
import {
  edit,
  fails,
  poll,
  same,
  succeeds,
  testFails,
  testFailsAlike,
  testPasses,
} from './testing/calls';

const again = same('again');
const cart = edit('src/cart.ts');
const helper = () => new Conversation({ thread: 'helper' }).prompt(200, 'agent');

describe('flags', () => {
  it('stay within one thread, and name it', () => {
    const main = doing(again, again);
    expect(analyseThreads(main, helper().respondWithEach(again, again)).flags).toEqual([]);
    expect(analyseThreads(main, helper().respondWithEach(...times(3, again))).flags).toMatchObject([
      { kind: 'loop', thread: 'helper' },
    ]);
  });

  it('number requests from the start of the thread, inherited ones included', () => {
    const fork = asked()
      .requests(5)
      .fork()
      .prompt()
      .respondWithEach(...times(3, again));
    expect(flagsOf(fork)).toMatchObject([{ turns: { first: 6, last: 8 } }]);
  });

  it('keep their keys as the session grows', () => {
    const conversation = doing(...times(3, again));
    const [early] = flagsOf(conversation);
    const [later] = flagsOf(conversation.respondWithEach(again, again, ...times(3, fails)));
    expect(later).toMatchObject({ key: early!.key, evidence: { repeats: 5 } });
  });
});

describe('one incident', () => {
  it.each([
    ['thrashing-command', 'the same failing command, back to back', times(4, testFailsAlike)],
    [
      'thrashing-command',
      'edits to a file between its failures',
      [cart, ...times(4, testFails, cart)],
    ],
    [
      'thrashing-command',
      'two commands that fail by turns',
      times(3, testFails, succeeds, { ...testFails, fingerprint: 'lint' }, succeeds),
    ],
    [
      'error-streak',
      'a repeated command among other failures',
      [fails, ...times(3, testFailsAlike)],
    ],
    ['error-streak', 'edits that all fail', times(5, { ...cart, ...fails })],
    ['loop', 'a long cycle of edits and failures', times(6, cart, testFailsAlike)],
    ['polling', 'polls that report errors', times(5, { ...poll, ...fails })],
  ])('is one %s for %s', (kind, _, calls) => {
    expect(kindsOf(doing(...calls))).toEqual([kind]);
  });

  it('may lie within another, and then each request is charged once', () => {
    const conversation = doing(testFails, ...times(5, poll), testFails, testFails);
    const [outer, inner] = flagsOf(conversation);
    expect([outer!.kind, inner!.kind]).toEqual(['thrashing-command', 'polling']);
    expect(inner!.usd).toEqual(costOfRequests(conversation, 2, 6));
    expect(outer!.usd! + inner!.usd!).toEqual(costOfRequests(conversation, 1, 8));
  });

  it('is not charged for a miss of the cache', () => {
    const looping = (cacheRead: number) => {
      const conversation = doing(again, again).call('last', { fingerprint: 'again' });
      return conversation
        .request({ cacheRead, cacheWrite: 10_500 - cacheRead })
        .result('last', { fingerprint: 'again' });
    };
    expect(flagsOf(looping(0))[0]!.usd).toBeCloseTo(flagsOf(looping(10_300))[0]!.usd!, 9);
  });
});

describe('severity', () => {
  it.each([
    [99, 'info'],
    [101, 'warning'],
    [9999, 'warning'],
    [10_001, 'critical'],
  ])('follows cost: two wasted answers of %d tokens are %s', (output, severity) => {
    const conversation = asked();
    for (const id of ['1', '2', '3']) {
      conversation.call(id, { fingerprint: 'a' }).result(id, { fingerprint: 'a' });
      conversation.request({ output, cacheRead: 0, cacheWrite: 0 });
    }
    expect(flagsOf(conversation)).toMatchObject([{ severity }]);
  });

  it('is warning, without a cost, where the model has no price', () => {
    const unpriced = new Conversation({ model: 'mystery' }).respondWithEach(...times(3, again));
    expect(flagsOf(unpriced)).toMatchObject([{ usd: null, severity: 'warning' }]);
  });
});

describe('configuration', () => {
  const retesting = doing(...times(3, testPasses));

  it.each<[RuleConfig, string[]]>([
    [{ thresholds: { loopRepeats: 4 } }, []],
    [{ thresholds: { loopRepeats: undefined } }, ['warning']],
    [{ thresholds: { warningUsd: 0.5 } }, ['info']],
    [{ thresholds: { criticalUsd: 0.02 } }, ['critical']],
    [{ preset: 'plain' }, []],
    [{ preset: 'plain', thresholds: { loopMinCalls: 3 } }, ['warning']],
    [{ disable: ['loop'] }, []],
  ])('%j gives %j', (rules, severities) => {
    expect(flagsOf(retesting, rules).map(({ severity }) => severity)).toEqual(severities);
  });

  it('lets another kind speak for an incident whose own kind is off', () => {
    const rules: RuleConfig = { disable: ['thrashing-command'] };
    expect(kindsOf(doing(...times(3, testFails)), rules)).toEqual(['error-streak']);
  });

  it.each([
    ['Bash:npm test', 0],
    ['Bash:npm*', 0],
    ['Bash:*', 0],
    ['Bash', 0],
    ['Bash:npm', 1],
    ['Edit:*', 1],
  ])('with suppressLoops of %s leaves %d', (pattern, count) => {
    expect(flagsOf(retesting, { suppressLoops: [pattern] })).toHaveLength(count);
  });

  it('suppresses a cycle only when every call in it may repeat', () => {
    const cycle = doing(...times(6, cart, testPasses));
    expect(kindsOf(cycle, { suppressLoops: ['Bash:npm test'] })).toEqual(['loop']);
    expect(kindsOf(cycle, { suppressLoops: ['Bash:npm test', 'Edit:src/*'] })).toEqual([]);
  });

  it('suppresses polls and retried commands too', () => {
    const conversation = doing(...times(5, poll), ...times(3, testFails, succeeds));
    expect(flagsOf(conversation)).toHaveLength(2);
    expect(flagsOf(conversation, { suppressLoops: ['BashOutput:*', 'Bash:npm test'] })).toEqual([]);
  });
});
