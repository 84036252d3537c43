import { LIST_PRICES_ONLY, type PriceSettings, type Usage } from '@burnwhy/contract';
import { aRequest } from '../testing';
import { createPriceBook, type PriceBook } from './price-book';

const list = createPriceBook(LIST_PRICES_ONLY);
const team = (settings: Partial<PriceSettings>) =>
  createPriceBook({ ...LIST_PRICES_ONLY, ...settings });

interface Asked extends Partial<Usage> {
  on?: string;
  book?: PriceBook;
}

function priceOf(model: string | undefined, { on = '2026-11-16', book = list, ...usage }: Asked) {
  return book.price(aRequest(usage, { model, at: Date.parse(on) }));
}

const round = (amount: number) => Number(amount.toFixed(9));

function usdOf(model: string | undefined, asked: Asked) {
  const price = priceOf(model, asked);
  return price && round(price.usd);
}

/** Dollars per million tokens of input. */
function inputRate(model: string | undefined, asked: Asked = {}) {
  const price = priceOf(model, { input: 1000, ...asked });
  return price && round(price.rates.input * 1e6);
}

describe('model names', () => {
  it.each([
    ['claude-sonnet-4-5-20250929', 3],
    ['claude-sonnet-4-20250514', 3],
    ['Claude-Sonnet-4.5', 3],
    ['claude-opus-4-20250514', 15],
    ['claude-opus-5-5[1m]', 4],
    ['claude-opus-4-5@20251101', 5],
    ['claude-3-5-sonnet-v2@20241022', 3],
    ['projects/p/locations/global/publishers/anthropic/models/claude-opus-4-5@20251101', 5],
    ['global.anthropic.claude-opus-4-6-v1', 5],
    ['us.anthropic.claude-opus-4-6-v1[1m]', 5.5],
    ['bedrock/eu.anthropic.claude-haiku-4-5-20251001-v1:0', 1.1],
    ['us.anthropic.claude-3-7-sonnet-20250219-v1:0', 3],
    ['arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-sonnet-4-6', 3.3],
    ['openrouter/anthropic/claude-opus-4.8', 5],
    ['anthropic/claude-opus-4.6-fast', 30],
    ['openai/gpt-5.3-codex', 1.75],
    ['gpt-5.1-codex-mini', 0.25],
    ['gpt-4o-2024-05-13', 5],
    ['models/gemini-3.1-pro-preview-customtools', 2],
    ['gemini-2.5-pro-preview-05-06', 1.25],
    ['grok-4-fast', 0.2],
    ['claude-fable-5-2', 8],
    ['global.anthropic.claude-fable-5-2', 8],
    ['us.anthropic.claude-fable-5-2-v1:0', 8.8],
    ['qwen3-coder-plus', 0.65],
  ])('prices %s', (model, rate) => {
    expect(inputRate(model)).toBe(rate);
  });

  it.each([
    'claude-fable-5-3',
    'claude-opus-4-10',
    'claude-opus-4-6-mini',
    'claude-sonnet-4-55',
    'claude-sonnet-4-6-fast',
    'us.anthropic.claude-opus-4-65',
    'aide-gpt-5',
    'my-claude-opus-4-6',
    'gpt-5.3-codex-spark',
    'gemini-3.8-flash-ultra',
    'ollama/deepseek-r1',
    'codex-auto-review',
    'constructor',
    '<synthetic>',
    undefined,
  ])('leaves %s unpriced', (model) => {
    expect(inputRate(model)).toBeNull();
  });
});

describe('list prices', () => {
  it('charges each bucket at its own rate, and one-hour writes as part of the writes', () => {
    const usage = { input: 1e3, output: 1e4, cacheRead: 1e5, cacheWrite: 3e4, cacheWrite1h: 2e4 };
    expect(usdOf('claude-opus-5-5', usage)).toBe(round(0.004 + 0.2 + 0.02 + 0.05 + 0.16));
  });

  it('never counts more one-hour writes than there were writes', () => {
    expect(usdOf('claude-opus-5-5', { cacheWrite: 1e5, cacheWrite1h: 9e5 })).toBe(0.8);
    expect(usdOf('claude-opus-5-5', { cacheWrite: null, cacheWrite1h: 9e5 })).toBe(0);
  });

  it('reprices a whole request from the first token above a long-context threshold', () => {
    expect(inputRate('claude-sonnet-4-5', { cacheRead: 199_000 })).toBe(3);
    expect(inputRate('claude-sonnet-4-5', { cacheRead: 199_001 })).toBe(6);
  });

  it('chooses no tier from tokens summed over several samplings or requests', () => {
    expect(inputRate('claude-sonnet-4-5', { input: 300_000, context: 150_000 })).toBe(3);
    expect(inputRate('claude-sonnet-4-5', { input: 300_000, scope: 'turn' })).toBe(3);
  });

  it('uses the price of the day', () => {
    expect(usdOf('claude-opus-4-6', { input: 3e5, on: '2026-03-12T23:59:59Z' })).toBe(3);
    expect(usdOf('claude-opus-4-6', { input: 3e5, on: '2026-03-13' })).toBe(1.5);
  });

  it.each([
    ['claude-opus-4-7', { speed: 'fast' }, 30],
    ['claude-opus-5-5', { speed: 'fast' }, 8],
    ['claude-opus-5-5-fast', { speed: 'fast' }, 8],
    ['claude-opus-5-5', { speed: 'fast', region: 'us' }, 8.8],
    ['claude-opus-5-5', { speed: 'standard', region: 'global', serviceTier: 'priority' }, 4],
    ['claude-sonnet-5', { speed: 'fast' }, null],
    ['gpt-5.5', { region: 'us' }, 5],
    ['gpt-5.5', { serviceTier: 'priority' }, 12.5],
    ['gpt-5.5', { serviceTier: 'fast', on: '2026-06-01' }, 12.5],
    ['gpt-5.5', { serviceTier: 'flex', on: '2026-06-01' }, 2.5],
    ['gpt-5.6-sol', { serviceTier: 'priority', on: '2026-08-20' }, 10],
    ['gpt-5.6-sol', { serviceTier: 'priority', on: '2026-08-21' }, 8],
    ['gpt-5.4', { serviceTier: 'flex', on: '2026-06-01' }, 2.5],
  ])('prices %s served with %j', (model, served, rate) => {
    expect(inputRate(model, served)).toBe(rate);
  });

  it('applies a premium to cache rates, but not to searches', () => {
    const usage = { cacheRead: 1e5, cacheWrite: 1e5, cacheWrite1h: 1e5, webSearches: 3 };
    expect(priceOf('claude-opus-5-5', { ...usage, speed: 'fast' })).toMatchObject({
      usd: expect.closeTo(2 * (0.02 + 0.8) + 0.03, 9),
      fees: expect.closeTo(0.03, 9),
    });
  });

  it('prices a fee by itself, unless searches have no price', () => {
    const fee = { purpose: 'fee', webSearches: 2, input: null, output: null } as const;
    expect(usdOf('claude-opus-5-5', fee)).toBe(0.02);
    expect(usdOf('qwen3-coder-plus', fee)).toBeNull();
  });

  it('has no price for counts that are missing or estimated', () => {
    const missing = { input: null, output: null, cacheRead: null, cacheWrite: null };
    expect(usdOf('gpt-5.5', missing)).toBeNull();
    expect(usdOf('gpt-5.5', { input: 1000, estimated: true })).toBeNull();
  });
});

describe("a team's prices", () => {
  it('replace the list price from their day on, however the model is spelled', () => {
    const book = team({
      models: [
        { model: 'claude-opus-4-6', from: '2026-09-01', input: 3, output: 15 },
        { model: 'claude-opus-4-6', from: '2026-06-01', input: 4, output: 20 },
      ],
    });
    const days = ['2026-05-31T23:59:59Z', '2026-06-01', '2026-09-01'];
    expect(days.map((on) => inputRate('claude-opus-4-6', { book, on }))).toEqual([5, 4, 3]);
    expect(inputRate('anthropic/claude-opus-4.6[1m]', { book })).toBe(3);
    expect(inputRate('us.anthropic.claude-opus-4-6-v1', { book })).toBe(3);
    expect(inputRate('claude-opus-4-6')).toBe(5);
  });

  it('fill in cache rates, and may be zero', () => {
    const book = team({
      models: [
        { model: 'house', input: 2, output: 8, cacheWrite: 3 },
        { model: 'local', input: 0, output: 0 },
      ],
    });
    expect(usdOf('house', { book, cacheRead: 1e6, cacheWrite: 1e6, cacheWrite1h: 1e6 })).toBe(5);
    expect(usdOf('local', { book, input: 1e6 })).toBe(0);
  });

  it('take the known premiums, except under a name that says fast', () => {
    const models = ['claude-opus-5-5', 'claude-opus-5-fast', 'claude-sonnet-5', 'gpt-5.5'];
    const book = team({ models: models.map((model) => ({ model, input: 1, output: 5 })) });
    expect(inputRate('claude-opus-5-5', { book, speed: 'fast' })).toBe(2);
    expect(inputRate('claude-opus-5-5-fast', { book })).toBe(2);
    expect(inputRate('claude-opus-5-fast', { book, speed: 'fast' })).toBe(1);
    expect(inputRate('claude-sonnet-5', { book, speed: 'fast' })).toBe(1);
    expect(inputRate('gpt-5.5', { book, serviceTier: 'priority' })).toBe(2.5);
  });

  it('follow aliases to list prices and to their own, and survive a circle', () => {
    const pairs = [
      ['aide-gpt-5', 'gpt-5'],
      ['gpt-5.5', 'gateway'],
      ['gateway', 'house'],
      ['unknown', 'gpt-5.4'],
      ['ping', 'pong'],
      ['pong', 'ping'],
    ] as const;
    const book = team({
      models: [{ model: 'house', input: 7, output: 7 }],
      aliases: pairs.map(([model, pricedAs]) => ({ model, pricedAs })),
    });
    const rates = ['aide-gpt-5', 'gpt-5.5', undefined, 'ping'].map((m) => inputRate(m, { book }));
    expect(rates).toEqual([1.25, 7, 2.5, null]);
  });

  it('change the version, which is otherwise stable', () => {
    const priced = (input: number) => team({ models: [{ model: 'house', input, output: 1 }] });
    const aliased = team({ aliases: [{ model: 'house', pricedAs: 'gpt-5' }] });
    expect(priced(1).version).toBe(priced(1).version);
    expect(new Set([list, priced(1), priced(2), aliased].map((b) => b.version)).size).toBe(4);
  });
});
