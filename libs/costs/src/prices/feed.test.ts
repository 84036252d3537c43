import { LIST_PRICES_ONLY } from '@burnwhy/contract';
import { waitForUpdate } from '@pydantic/genai-prices';
import { aRequest } from '../testing';
import { parsePriceCatalog } from './feed';
import { createPriceBook, type PriceBook } from './price-book';

const listing = (id: string, prices: unknown) => ({ id, match: { equals: id }, prices });
const flat = (input: number) => ({ input_mtok: input, output_mtok: 1, future_unit: 3 });
const feedWith = (...models: unknown[]) => [
  { id: 'anthropic', models },
  { id: 'openai', models: [listing('gpt-5', flat(1))] },
  { id: 'someone-else', models: ['never read'] },
];
const bookOf = (feed: unknown) => createPriceBook(LIST_PRICES_ONLY, parsePriceCatalog(feed));
const usdOf = (book: PriceBook, model: string, on = '2026-11-16') =>
  book.price(aRequest({ input: 1e6 }, { model, at: Date.parse(on) }))?.usd;

describe('a refreshed catalogue', () => {
  it("reads all of the package's own data", async () => {
    const book = bookOf(JSON.parse(JSON.stringify(await waitForUpdate())));
    expect(usdOf(book, 'us.anthropic.claude-opus-5-5')).toBeCloseTo(4.4);
  });

  it('reads dated prices as the feed writes them, and overrides a bundled addition', () => {
    const history = [
      { prices: flat(7) },
      { constraint: { start_date: '2027-01-01' }, prices: flat(6) },
    ];
    const book = bookOf(feedWith(listing('claude-fable-5-2', history)));
    expect(usdOf(book, 'claude-fable-5-2', '2026-12-31')).toBeCloseTo(7);
    expect(usdOf(book, 'claude-fable-5-2', '2027-01-01')).toBeCloseTo(6);
  });

  it('affects no other book, and has a version of its own', () => {
    const books = [2, 3].map((input) => bookOf(feedWith(listing('claude-opus-5', flat(input)))));
    books.push(createPriceBook(LIST_PRICES_ONLY));
    const expected = [2, 3, 5].map((usd): unknown => expect.closeTo(usd));
    expect(books.map((book) => usdOf(book, 'claude-opus-5'))).toEqual(expected);
    expect(new Set(books.map(({ version }) => version)).size).toBe(3);
  });

  it('leaves a model unpriced whose listing is empty or contradicts itself', () => {
    const book = bookOf(
      feedWith(listing('empty', {}), listing('odd', { ...flat(1), cache_write_1h_mtok: 2 })),
    );
    expect([usdOf(book, 'empty'), usdOf(book, 'odd')]).toEqual([undefined, undefined]);
  });

  it.each([
    [{ message: 'Not Found' }, /unreadable list of providers/],
    [[], /lists no models for anthropic/],
    [feedWith(listing('claude-x', flat(-1))), /model of anthropic \(0\.prices/],
    [feedWith(listing('claude-x', [{ constraint: { moon: 1 }, prices: {} }])), /0\.prices/],
  ])('refuses %j', (feed, message) => {
    expect(() => parsePriceCatalog(feed)).toThrow(message);
  });
});
