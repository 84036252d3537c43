import type { ApiErrorClass } from '@burnwhy/contract';
import type { Conversation } from '@burnwhy/costs/testing';
import { asked, doing, flagsOf, noting } from '../testing/analyse';
import { fails } from '../testing/calls';

const failing = (conversation: Conversation, error: ApiErrorClass, retried?: true) =>
  noting(conversation, { kind: 'api-error', error, retried });

describe('api-error', () => {
  it('is one flag for each class of failure on a prompt, and costs nothing', () => {
    const conversation = asked().request().prompt();
    failing(failing(failing(conversation, 'overloaded', true), 'quota'), 'overloaded').request();
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'api-error',
        severity: 'info',
        subject: 'overloaded',
        turns: { first: 2, last: 2 },
        usd: 0,
        evidence: { errors: 2, retried: 1 },
      },
      { subject: 'quota' },
    ]);
  });

  it('is found when no request ever succeeded', () => {
    expect(flagsOf(failing(asked(), 'auth'))).toMatchObject([{ subject: 'auth' }]);
  });

  it.each<[string, Conversation]>([
    ["a tool's error", doing(fails)],
    ['inherited history', failing(asked(), 'server').request().fork().prompt().request()],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
