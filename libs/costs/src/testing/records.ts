import type { RequestRecord, SharedSession, Usage } from '@burnwhy/contract';
import { createPriceBook } from '../prices/price-book';

export const START = Date.parse('2026-11-16T09:00:00Z');

const ROUND = { input: 10, output: 50, cacheRead: 1, cacheWrite: 12, cacheWrite1h: 20 };

/** Prices for the models `round` and `other` that can be multiplied in one's head. */
export const ROUND_PRICES = createPriceBook({
  models: ['round', 'other'].map((model) => ({ model, ...ROUND })),
  aliases: [],
});

export function aSession(fields: Partial<SharedSession> = {}): SharedSession {
  return { key: 'session-a', agent: 'claude-code', nativeId: 'a', startedAt: START, ...fields };
}

export function aRequest(
  usage: Partial<Usage> = {},
  fields: Partial<RequestRecord> = {},
): RequestRecord {
  return {
    kind: 'request',
    key: 'request-1',
    at: START,
    seq: 0,
    model: 'round',
    usage: { scope: 'request', input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...usage },
    ...fields,
  };
}
