import type { Conversation } from '@burnwhy/costs/testing';
import {
  costOfRequests,
  doing,
  flagsOf,
  kindsOf,
  PLAIN,
  times,
  withoutRequests,
} from '../testing/analyse';
import { edit, fails, read, succeeds } from '../testing/calls';

const cart = edit('src/cart.ts');
const missed = edit('src/cart.ts', { result: { error: 'edit-mismatch' } });
const trialAndError = [cart, ...times(3, fails, cart)];

describe('file-churn', () => {
  it('is three edits to a file that each answer a failure, and costs those answers', () => {
    const conversation = doing(cart, fails, cart, fails, cart, fails, read('src/cart.ts'), cart);
    const [flag] = flagsOf(conversation);
    expect(flag).toMatchObject({
      kind: 'file-churn',
      subject: 'src/cart.ts',
      turns: { first: 1, last: 8 },
      evidence: { edits: 4, retries: 3 },
    });
    const answers = { billed: conversation.billed.filter((_, at) => [2, 4, 6, 7].includes(at)) };
    expect(flag?.usd).toEqual(costOfRequests(answers, 0, 4));
  });

  it.each<[string, Conversation]>([
    ['edits that keep missing', doing(...times(3, missed, read('src/cart.ts')), cart)],
    ['found where the agent records no requests', withoutRequests(...trialAndError)],
  ])('is %s', (_, conversation) => {
    expect(kindsOf(conversation)).toEqual(['file-churn']);
  });

  it('is any five edits in a thread under the plain preset', () => {
    const conversation = doing(cart, cart).prompt().respondWithEach(cart, cart);
    expect(kindsOf(conversation, PLAIN)).toEqual([]);
    expect(kindsOf(conversation.respond(cart), PLAIN)).toEqual(['file-churn']);
  });

  it.each<[string, Conversation]>([
    ['a change made in pieces', doing(...times(12, cart))],
    ['two retries', doing(cart, cart, ...times(2, fails, cart))],
    [
      'a fix to a different file each time',
      doing(cart, ...['a', 'b', 'c'].flatMap((path) => [fails, edit(path), cart])),
    ],
    [
      "another file's missed edits",
      doing(cart, ...['a', 'b', 'c'].flatMap((path) => [edit(path, fails), cart])),
    ],
    [
      'a log that failing commands write',
      doing(...times(5, { ...edit('out.log', fails), category: 'shell' }, succeeds)),
    ],
    ['retries far apart', doing(cart, ...times(3, ...times(14, succeeds), fails, cart))],
    [
      'retries under two prompts',
      doing(cart, fails, cart)
        .prompt()
        .respondWithEach(...times(2, fails, cart)),
    ],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
