import type { Conversation } from '@burnwhy/costs/testing';
import { asked, costOfRequests, flagsOf } from '../testing/analyse';

const refusal = { stopReason: 'refusal' };

describe('refusal', () => {
  it('is one flag for the refusals on a prompt, and costs those requests', () => {
    const conversation = asked().request().request({}, refusal).request({}, refusal);
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'refusal',
        turns: { first: 2, last: 3 },
        usd: costOfRequests(conversation, 1, 3),
        evidence: { refusals: 2 },
      },
    ]);
  });

  it('is also an attempt that another model took over', () => {
    const conversation = asked().request({ purpose: 'declined' }, { model: 'other' }).request();
    expect(flagsOf(conversation)).toMatchObject([
      { kind: 'refusal', model: 'other', usd: costOfRequests(conversation, 0, 1) },
    ]);
  });

  it.each<[string, Conversation]>([
    ['another reason to stop', asked().request({}, { stopReason: 'max_tokens' })],
    ['a call that a person refused', asked().respond({ result: { error: 'refused' } })],
    ['inherited history', asked().request({}, refusal).fork().prompt().request()],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
