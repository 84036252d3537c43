import type { ErrorClass } from '@burnwhy/contract';
import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import {
  asked,
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  PLAIN,
  times,
  withoutRequests,
} from '../testing/analyse';
import { edit, fails, succeeds } from '../testing/calls';

const ending = (error: ErrorClass, chars = 200): PlannedCall => ({ result: { error, chars } });
const reading = (chars: number): PlannedCall => ({
  ...ending('not-found', chars),
  category: 'read',
});

describe('error-streak', () => {
  it('is failure in three requests running, and costs those requests', () => {
    const conversation = doing(succeeds, edit('src/cart.ts', ending('unread-file')))
      .respond(fails, fails)
      .respondWithEach(fails, succeeds);
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'error-streak',
        subject: 'src/cart.ts',
        usd: costOfRequests(conversation, 1, 4),
        evidence: { failures: 4, requests: 3 },
      },
    ]);
  });

  it.each([
    ['a long streak', times(9, fails), 9],
    ['a streak around a cancelled call', [fails, ending('cancelled'), fails, fails], 3],
    ['reads that return little', times(3, reading(4000)), 3],
    ['commands that fail at length', times(3, ending('other', 9000)), 3],
    ['failures behind a pipe', times(3, { result: { failureInOutput: true } }), 3],
  ])('is one flag for %s', (_, calls, failures) => {
    expect(flagsOf(doing(...calls))).toMatchObject([{ evidence: { failures } }]);
  });

  it('goes on past a call that is never answered', () => {
    expect(kindsOf(doing(fails, { result: null }, fails, fails))).toContain('error-streak');
  });

  it('is found where the agent records no requests', () => {
    expect(kindsOf(withoutRequests(...times(3, fails)))).toEqual(['error-streak']);
  });

  it('is any three errors under the plain preset', () => {
    const conversation = asked().respond(fails, ending('refused'), ending('no-match'));
    expect(kindsOf(conversation, PLAIN)).toEqual(['error-streak']);
  });

  it.each<[string, Conversation]>([
    ['many failures in two requests', asked().respond(fails, fails, fails).respond(fails)],
    ['failures around a success', doing(fails, fails, succeeds, fails, fails)],
    ['failures around a refusal', doing(fails, fails, ending('refused'), fails)],
    ['refusals', doing(...times(3, ending('refused')))],
    ['interruptions', doing(...times(3, ending('interrupted')))],
    ['cancellations', doing(...times(3, ending('cancelled')))],
    ['searches that match nothing', doing(...times(3, ending('no-match')))],
    ['reads that return plenty', doing(...times(3, reading(4001)))],
    ['failures under two prompts', doing(fails, fails).prompt().respond(fails)],
    ['inherited history', doing(fails, fails, fails).fork().respond(fails)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
