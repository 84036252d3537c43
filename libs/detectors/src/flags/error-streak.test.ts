import type { ErrorClass } from '@burnwhy/contract';
import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import { asked, costOfRequests, flagsOf, times } from '../testing/analyse';

const ending = (error: ErrorClass, chars = 200): PlannedCall => ({ result: { error, chars } });
const fails = ending('other');
const succeeds: PlannedCall = {};
const doing = (...calls: PlannedCall[]) => asked().respondWithEach(...calls);
const reading = (chars: number): PlannedCall => ({
  ...ending('other', chars),
  files: [{ fingerprint: 'notes', access: 'read' }],
});

describe('error-streak', () => {
  it('is failures over three requests, and costs those requests', () => {
    const write: PlannedCall = {
      ...ending('unread-file'),
      tool: 'Write',
      category: 'edit',
      files: [{ fingerprint: 'cart', path: 'src/cart.ts', access: 'edit' }],
    };
    const conversation = doing(succeeds, write).respond(fails, fails).respond(fails).respond();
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
    ['a streak around an unanswered call', [fails, { result: null }, fails, fails], 3],
    ['reads that return little', times(3, reading(4000)), 3],
    ['commands that fail at length', times(3, ending('other', 9000)), 3],
  ])('is one flag for %s', (_, calls, failures) => {
    expect(flagsOf(doing(...calls))).toMatchObject([{ evidence: { failures } }]);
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
