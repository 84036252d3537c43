import type { RuleConfig } from '@burnwhy/contract';
import { Conversation, ROUND_PRICES } from '@burnwhy/costs/testing';
import { analyseSession } from './analyse-session';
import { asked, doing, times } from './testing/analyse';
import { edit, fails, poll, read, same, snapshot, succeeds, testPasses } from './testing/calls';

const scoreOf = (conversation: Conversation, rules?: RuleConfig) =>
  analyseSession(conversation, ROUND_PRICES, rules).score;

const cart = edit('src/cart.ts');
const instructed = (chars: number) =>
  new Conversation().prompt(chars, 'instructions').prompt().request();
const churning = (retries: number) => doing(cart, ...times(retries, fails, cart));
const bloated = (chars: number) => doing(cart, snapshot(chars)).requests(20);
const prompted = (chars: number) => new Conversation().prompt(chars).request();
const reading = (files: number) => doing(...times(files, read('notes.md', 10_000)));

describe('the efficiency score', () => {
  it('is 100 for ordinary work, edits checked one by one included', () => {
    expect(scoreOf(doing(read('src/cart.ts'), fails, ...times(6, cart, testPasses)))).toEqual({
      value: 100,
      reading: 'An efficient session: nothing was deducted.',
      deductions: [],
    });
  });

  it.each<[string, number, Conversation, Conversation]>([
    ['instructions', 25, instructed(24_002), instructed(100_000)],
    ['failures', 20, doing(...times(3, fails)), doing(...times(30, fails))],
    ['file-churn', 20, churning(3), churning(30)],
    ['large-results', 15, bloated(16_002), bloated(400_000)],
    ['repeated-calls', 15, doing(...times(3, same('a'))), doing(...times(40, poll))],
    ['large-prompts', 10, prompted(8002), prompted(40_000)],
    ['few-edits', 10, reading(20), reading(90)],
  ])('takes from 5 points for %s up to %d', (kind, most, slight, grave) => {
    expect(scoreOf(slight)).toMatchObject({ value: 95, deductions: [{ kind, points: 5 }] });
    expect(scoreOf(grave).deductions).toMatchObject([{ kind, points: most }]);
  });

  it('shows each deduction with its reason, largest first, and reads the result', () => {
    expect(scoreOf(doing(...times(4, fails), succeeds, ...times(18, poll)))).toEqual({
      value: 84,
      reading: 'A fairly efficient session: it lost most to repeated calls and repeated failures.',
      deductions: [
        {
          kind: 'repeated-calls',
          points: 10,
          reason: '18 calls in loops or polls brought nothing new.',
        },
        {
          kind: 'failures',
          points: 6,
          reason: '4 calls failed in streaks or on a repeated command.',
        },
      ],
    });
  });

  it('stops at 0', () => {
    const worst = instructed(100_000)
      .prompt(200_000)
      .respondWithEach(
        snapshot(400_000),
        ...times(40, poll),
        ...times(30, fails),
        cart,
        ...times(30, fails, cart),
      );
    expect(scoreOf(worst)).toMatchObject({
      value: 0,
      reading: expect.stringContaining('very wasteful'),
    });
  });

  it('takes nothing for a kind that is off, or for inherited history', () => {
    const conversation = asked()
      .prompt(40_000)
      .respondWithEach(...times(3, fails));
    expect(scoreOf(conversation, { disable: ['error-streak', 'oversized-prompt'] }).value).toBe(
      100,
    );
    expect(scoreOf(conversation.fork()).value).toBe(100);
  });
});
