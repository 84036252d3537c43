import type { FlagKind, RuleConfig, SharedRecord } from '@burnwhy/contract';
import { aSession, Conversation, type PlannedCall, ROUND_PRICES } from '@burnwhy/costs/testing';
import { analyseSession } from '../analyse-session';

export const PLAIN: RuleConfig = { preset: 'plain' };

export const asked = () => new Conversation().prompt();

export const doing = (...calls: PlannedCall[]) => asked().respondWithEach(...calls);

export const flagsOf = (conversation: Conversation, rules?: RuleConfig) =>
  analyseSession(conversation, ROUND_PRICES, rules).flags;

export const kindsOf = (conversation: Conversation, rules?: RuleConfig) =>
  flagsOf(conversation, rules).map(({ kind }) => kind);

/** For a conversation that other kinds have something to say about too. */
export const flagsOfKind = (kind: FlagKind) => (conversation: Conversation, rules?: RuleConfig) =>
  flagsOf(conversation, rules).filter((flag) => flag.kind === kind);

export function analyseThreads(...threads: Conversation[]) {
  const records = threads.flatMap((thread) => thread.records);
  const billed = threads.flatMap((thread) => thread.billed);
  return analyseSession({ session: aSession(), records, billed }, ROUND_PRICES);
}

export const times = (count: number, ...calls: PlannedCall[]) =>
  Array.from({ length: count }, () => calls).flat();

/** Sets fields of the latest record. */
export function amended(conversation: Conversation, fields: Partial<SharedRecord>) {
  Object.assign(conversation.records.at(-1)!, fields);
  return conversation;
}

/** Adds a record of any kind. */
export const noting = (conversation: Conversation, fields: Partial<SharedRecord>) =>
  amended(conversation.reply(), fields);

/** The same calls, as written by an agent that records no requests. */
export function withoutRequests(...calls: PlannedCall[]) {
  const conversation = asked();
  for (const [index, { result, ...call }] of calls.entries()) {
    conversation.call(`call-${index}`, call);
    if (result !== null) conversation.result(`call-${index}`, result);
  }
  return conversation;
}

/** Matches the price of the conversation's requests from `start` up to, not including, `end`. */
export function costOfRequests(
  { billed }: Pick<Conversation, 'billed'>,
  start: number,
  end: number,
): unknown {
  const prices = billed.slice(start, end).map((request) => ROUND_PRICES.price(request)!.usd);
  return expect.closeTo(
    prices.reduce((sum, usd) => sum + usd),
    9,
  );
}
