import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import {
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  times,
  withoutRequests,
} from '../testing/analyse';
import { fails, succeeds, testFails, testPasses } from '../testing/calls';

const apart = (gap: number, call: PlannedCall) => times(3, call, ...times(gap, succeeds));

describe('thrashing-command', () => {
  it('is one command failing three times, and costs all that followed the first failure', () => {
    const conversation = doing(...apart(1, testFails));
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'thrashing-command',
        subject: 'npm test',
        turns: { first: 1, last: 5 },
        usd: costOfRequests(conversation, 1, 5),
        evidence: { failures: 3, requests: 5 },
      },
    ]);
  });

  it('is named after the command that matters', () => {
    const commands = ['add', 'commit'].map((subcommand) => ({ program: 'git', subcommand }));
    expect(flagsOf(doing(...apart(1, { ...testFails, commands })))).toMatchObject([
      { subject: 'git commit' },
    ]);
  });

  it.each<[string, Conversation]>([
    ['failures fifteen requests apart', doing(...apart(14, testFails))],
    [
      'failures behind a pipe',
      doing(...apart(1, { ...testFails, result: { failureInOutput: true } })),
    ],
    ['found where the agent records no requests', withoutRequests(...apart(1, testFails))],
  ])('is %s', (_, conversation) => {
    expect(kindsOf(conversation)).toEqual(['thrashing-command']);
  });

  it.each<[string, Conversation]>([
    ['two failures', doing(testFails, succeeds, testFails, succeeds, testPasses)],
    ['failures around a pass', doing(testFails, testFails, testPasses, testFails)],
    ['different commands', doing(...apart(1, fails))],
    ['failures far apart', doing(...apart(15, testFails))],
    [
      'a search that finds nothing',
      doing(...apart(1, { ...testFails, result: { error: 'no-match' } })),
    ],
    ['failures under two prompts', doing(testFails, testFails).prompt().respond(testFails)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
