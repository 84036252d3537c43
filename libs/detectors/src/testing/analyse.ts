import { Conversation, type PlannedCall, ROUND_PRICES } from '@burnwhy/costs/testing';
import { analyseSession } from '../analyse-session';

export const asked = () => new Conversation().prompt();

export const flagsOf = (conversation: Conversation) =>
  analyseSession(conversation, ROUND_PRICES).flags;

export const times = (count: number, ...calls: PlannedCall[]) =>
  Array.from({ length: count }, () => calls).flat();

/** Matches the price of the conversation's requests from `start` up to, not including, `end`. */
export function costOfRequests({ billed }: Conversation, start: number, end: number): unknown {
  const prices = billed.slice(start, end).map((request) => ROUND_PRICES.price(request)!.usd);
  return expect.closeTo(
    prices.reduce((sum, usd) => sum + usd),
    9,
  );
}
