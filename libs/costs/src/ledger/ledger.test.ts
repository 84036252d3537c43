import { type Charge, LIST_PRICES_ONLY } from '@burnwhy/contract';
import fc from 'fast-check';
import { createPriceBook } from '../prices/price-book';
import { anySession, Conversation, ROUND_PRICES, RUNS } from '../testing';
import { threadsOf } from '../threads/threads-of';
import { traceContext } from './context-trace';
import { chargeTrace, type Ledger, ledgerOf } from './ledger';

// Amounts are in millionths of a dollar: a token costs 1 read, 10 as input, 12 written, 50 as output.
const micro = (usd: number) => Number((usd * 1e6).toFixed(3));
const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

const threadOf = ({ records, billed }: Conversation) => threadsOf(records, billed)[0]!;
const ledgerFor = (conversation: Conversation) => ledgerOf(threadOf(conversation), ROUND_PRICES);
const lastEntry = (conversation: Conversation) =>
  ledgerFor(conversation).entries.get(conversation.billed.at(-1)!)!;

function lastCharges(conversation: Conversation) {
  const { charges } = lastEntry(conversation);
  return Object.fromEntries(charges.map(({ kind, name, usd }) => [name ?? kind, micro(usd)]));
}

function carried({ carrying }: Ledger) {
  return [...carrying.values()].map((cost) => ({ ...cost, usd: cost.usd && micro(cost.usd) }));
}

const asked = () => new Conversation().prompt(200);
const reads = (chars: number, tool = 'Read') => ({ tool, result: { chars } });
/** Its next request has 10,000 tokens of startup, 100 of prompt, 100 of reply, 1,000 of result. */
const afterARead = () => asked().respond(reads(2000));

describe("a request's price", () => {
  it('goes at first to startup, the prompt and the output', () => {
    const opening = new Conversation().prompt(4000, 'instructions').prompt(200).request();
    expect(lastCharges(opening)).toEqual({ startup: 144_000, prompts: 1200, output: 5000 });
  });

  it('is the read price for what was cached and the fresh price for the rest', () => {
    expect(lastCharges(afterARead().request())).toEqual({
      startup: 10_000,
      prompts: 100,
      replies: 1200,
      Read: 12_000,
      output: 5000,
    });
  });

  it('takes a warm cache to cover the bottom of a new context', () => {
    const warm = asked().request({ cacheRead: 9000, cacheWrite: 1100 });
    expect(lastCharges(warm)).toMatchObject({ startup: 9000 + 12_000, prompts: 1200 });
  });

  it('shares growth among results by their size', () => {
    const both = asked().respond(reads(3000), reads(1000, 'Grep')).request({ cacheWrite: 1100 });
    expect(lastCharges(both)).toMatchObject({ replies: 1200, Read: 9000, Grep: 3000 });
  });

  it('leaves unrecorded the growth that no size explains', () => {
    const charges = lastCharges(afterARead().request({ cacheWrite: 1600 }));
    expect(charges).toMatchObject({ Read: 12_000, unrecorded: 6000 });
  });

  it('credits an image to its tool', () => {
    const shot = asked().respond({ tool: 'Shot', result: { chars: 0, images: 1 } });
    expect(lastCharges(shot.request({ cacheWrite: 1100 }))).toMatchObject({ Shot: 12_000 });
  });

  it('has only startup and the summary after a compaction', () => {
    const compacted = afterARead().request().compact(500).prompt(200).request();
    expect(lastCharges(compacted)).toEqual({
      startup: 10_000,
      summary: 6000,
      prompts: 1200,
      output: 5000,
    });
  });

  it('shrinks what is above startup in proportion', () => {
    const shrunk = afterARead().request().request({ cacheRead: 10_600, cacheWrite: 0 });
    expect(lastCharges(shrunk)).toMatchObject({ startup: 10_000, prompts: 50, Read: 500 });
  });

  it('falls on inherited segments, whose own requests are not charged', () => {
    const fork = afterARead().request().fork().request();
    expect(ledgerFor(fork).entries.size).toBe(1);
    expect(lastCharges(fork)).toMatchObject({ startup: 10_000, Read: 1000 });
  });

  it.each([
    [{ scope: 'turn' }, 'unrecorded'],
    [{ purpose: 'advisor' }, 'unrecorded'],
    [{ purpose: 'compaction' }, 'summary'],
  ] as const)('has no context to fall on with %j', (usage, kind) => {
    const side = asked().request({ ...usage, cacheWrite: 0, input: 100 });
    expect(lastCharges(side)).toEqual({ [kind]: 1000, output: 5000 });
  });
});

describe('a cache miss', () => {
  const MISS = { cacheRead: 4100, cacheWrite: 7100 };

  it('leaves the read price with each segment, and charges the rest as a rebuild', () => {
    const charges = lastCharges(afterARead().pause(6).request(MISS));
    expect(charges).toMatchObject({ startup: 10_000, prompts: 100, Read: 12_000, idle: 66_000 });
  });

  it.each([
    ['idle', 0, 6, 'round'],
    ['unknown', 0, 4, 'round'],
    ['unknown', 10_100, 59, 'round'],
    ['idle', 10_100, 61, 'round'],
    ['model-switch', 0, 6, 'other'],
  ])('is %s after %d one-hour writes and %d minutes', (reason, cacheWrite1h, minutes, model) => {
    const missed = asked().request({ cacheWrite1h }).pause(minutes).request(MISS, { model });
    expect(lastEntry(missed).rebuild).toMatchObject({ reason, tokens: 6000 });
  });

  it('is not claimed where the agent records no cache', () => {
    const uncached = afterARead().request({ input: 11_200, cacheRead: null, cacheWrite: null });
    expect(lastEntry(uncached).rebuild).toBeNull();
    expect(lastCharges(uncached)).toMatchObject({ startup: 100_000, Read: 10_000 });
  });
});

describe("a result's carrying cost", () => {
  it('is one write and then a read on each request, until a compaction', () => {
    const ledger = ledgerFor(afterARead().requests(4).compact().requests(5));
    expect(carried(ledger)).toEqual([{ tokens: 1000, requests: 4, usd: 12_000 + 3000 }]);
  });

  it('falls as the context shrinks', () => {
    const ledger = ledgerFor(afterARead().request().request({ cacheRead: 10_600, cacheWrite: 0 }));
    expect(carried(ledger)).toMatchObject([{ requests: 2, usd: 12_000 + 500 }]);
  });

  it('is unknown without a price', () => {
    const unpriced = new Conversation({ model: 'mystery' }).prompt().respond(reads(2000));
    expect(carried(ledgerFor(unpriced.requests(2)))).toMatchObject([{ requests: 2, usd: null }]);
  });
});

describe('a ledger', () => {
  it('can be replayed from a changed trace', () => {
    const trace = traceContext(threadOf(afterARead().requests(2)));
    const frames = trace.frames.map(({ request, ...frame }) => ({
      ...frame,
      request: { ...request, usage: { ...request.usage, cacheWrite1h: 1e6 } },
    }));
    const replay = chargeTrace({ ...trace, frames }, ROUND_PRICES);
    expect(carried(replay)).toMatchObject([{ usd: 20_000 + 1000 }]);
  });

  it('stays small when every call is to a new tool, and still adds up', () => {
    const tools = Array.from({ length: 300 }, (_, index) => reads(200, `tool-${index}`));
    const { charges, usd } = lastEntry(asked().respondWithEach(...tools));
    expect(charges.length).toBeLessThan(110);
    expect(sum(charges.map((charge) => charge.usd))).toBeCloseTo(usd, 9);
  });

  it("splits exactly each request's price, and its tools' part among their results", () => {
    const prices = createPriceBook(LIST_PRICES_ONLY);
    const isResult = ({ kind, name }: Charge) => kind === 'tool' && name !== 'web search';
    const expectSame = (left: number, right: number, scale: number) =>
      expect(Math.abs(left - right)).toBeLessThanOrEqual(scale * 1e-9);
    fc.assert(
      fc.property(anySession, ({ records, billed }) => {
        const ledgers = threadsOf(records, billed).map((thread) => ledgerOf(thread, prices));
        const entries = new Map(ledgers.flatMap((ledger) => [...ledger.entries]));
        for (const request of billed) {
          const price = prices.price(request)?.usd;
          const amounts = entries.get(request)?.charges.map(({ usd }) => usd) ?? [];
          expect(entries.get(request)?.usd).toBe(price);
          expectSame(sum(amounts), price ?? 0, price ?? 0);
          expect(Math.min(...amounts)).toBeGreaterThanOrEqual(0);
        }
        const charges = [...entries.values()].flatMap((entry) => entry.charges);
        const onTools = sum(charges.filter(isResult).map(({ usd }) => usd));
        const carrying = ledgers.flatMap((ledger) => [...ledger.carrying.values()]);
        expectSame(sum(carrying.map(({ usd }) => usd ?? 0)), onTools, onTools);
      }),
      RUNS,
    );
  });
});
