import { Conversation } from '@burnwhy/costs/testing';
import {
  analyseThreads,
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  noting,
  PLAIN,
  times,
  withoutRequests,
} from '../testing/analyse';
import { edit, read } from '../testing/calls';

const reads = (count = 20) => times(count, read('notes.md', 10_000));
const review = () => noting(doing(...reads()), { chars: 1001 });

describe('low-signal', () => {
  it('is much text and nothing to show, costs the whole session, and stays at info', () => {
    const conversation = doing(...reads());
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'low-signal',
        severity: 'info',
        turns: { first: 1, last: 20 },
        usd: costOfRequests(conversation, 0, 20),
        evidence: { tokens: 50_150 },
      },
    ]);
  });

  it.each<[string, Conversation]>([
    ['long reasoning and no reply', noting(doing(...reads()), { chars: 9000, thinking: true })],
    ['found where the agent records no requests', withoutRequests(...reads())],
  ])('is %s', (_, conversation) => {
    expect(kindsOf(conversation)).toEqual(['low-signal']);
  });

  it('counts only edits under the plain preset', () => {
    expect(kindsOf(review(), PLAIN)).toEqual(['low-signal']);
  });

  it('is not a session whose subagent made the edits', () => {
    const helper = new Conversation({ thread: 'helper' }).respond(edit('a.ts'));
    expect(analyseThreads(doing(...reads()), helper).flags).toEqual([]);
  });

  it.each<[string, Conversation]>([
    ['a smaller session', doing(...reads(19))],
    ['a session with an edit', doing(...reads(), edit('a.ts'))],
    [
      'a session with a commit',
      doing(...reads(), { commands: [{ program: 'git', subcommand: 'commit' }] }),
    ],
    ['a review', review()],
    [
      'inherited history',
      doing(...reads())
        .fork()
        .prompt()
        .request(),
    ],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
