import { LIST_PRICES_ONLY } from '@burnwhy/contract';
import { calcPrice } from '@pydantic/genai-prices';
import fc from 'fast-check';
import { aRequest, RUNS } from '../testing';
import { BUNDLED_CATALOG, MAKERS } from './catalog';
import { createPriceBook } from './price-book';

// The book reads rates from the package, caches them and does the arithmetic itself.

const book = createPriceBook(LIST_PRICES_ONLY);

/** Every model that a maker prices by the token, under the first maker to list it. */
const listed = MAKERS.flatMap((providerId) =>
  (BUNDLED_CATALOG.sellers[providerId] ?? []).map(({ id }) => ({ providerId, id })),
)
  .filter(({ id }, index, all) => index === all.findIndex((one) => sameName(one.id, id)))
  .filter(({ providerId, id }) => {
    const found = calcPrice({}, id, { providerId, timestamp: new Date('2026-11-16') });
    return found?.model.id === id && found.model_price.input_mtok && found.model_price.output_mtok;
  })
  // Google's own names for Claude, which is priced as Anthropic lists it.
  .filter(({ providerId, id }) => providerId === 'anthropic' || !id.startsWith('claude'));

function sameName(left: string, right: string) {
  return left.toLowerCase() === right.toLowerCase();
}

const tokens = fc.oneof(fc.nat(150_000), fc.constantFrom(0, 1, 100_000, 200_000, 272_000));
const anyCounts = fc.record({
  input: tokens,
  output: tokens,
  cacheRead: tokens,
  shortWrite: tokens,
  cacheWrite1h: tokens,
  webSearches: fc.nat(3),
});
const between = (from: string, to: string) =>
  fc.integer({ min: Date.parse(from) / 1000, max: Date.parse(to) / 1000 }).map((s) => s * 1000);

function expectAgreement(
  models: typeof listed,
  instants: fc.Arbitrary<number>,
  tiers: (string | undefined)[] = [undefined],
) {
  const anyCase = [fc.constantFrom(...models), instants, fc.constantFrom(...tiers)] as const;
  const agrees = fc.property(...anyCase, anyCounts, (model, at, serviceTier, counts) => {
    const { shortWrite, ...usage } = counts;
    const cacheWrite = shortWrite + usage.cacheWrite1h;
    const theirs = calcPrice(
      {
        input_tokens: usage.input + usage.cacheRead + cacheWrite,
        output_tokens: usage.output,
        cache_read_tokens: usage.cacheRead,
        cache_write_tokens: cacheWrite,
        cache_write_1h_tokens: usage.cacheWrite1h,
        web_searches: usage.webSearches,
      },
      model.id,
      {
        providerId: model.providerId,
        timestamp: new Date(at),
        priceContext: serviceTier ? { service_tier: serviceTier } : undefined,
      },
    );
    const request = aRequest({ ...usage, cacheWrite, serviceTier }, { model: model.id, at });
    expect(book.price(request)?.usd).toBeCloseTo(theirs!.total_price, 9);
  });
  fc.assert(agrees, { ...RUNS, numRuns: 3000 });
}

const madeBy = (...makers: string[]) => listed.filter((one) => makers.includes(one.providerId));

describe("a price equals the package's own", () => {
  it("for every maker's models, on any date", () => {
    expect(listed.length).toBeGreaterThan(200);
    expectAgreement(listed, between('2025-01-01', '2027-06-01'));
  });

  it('across a change of price, with the cache of rates warm', () => {
    expectAgreement(madeBy('anthropic'), between('2026-03-11', '2026-03-15'));
  });

  it('where prices follow the time of day', () => {
    expectAgreement(madeBy('deepseek'), between('2026-11-16', '2026-11-17'));
  });

  it('in each service tier, from the day that the package knows them', () => {
    const tiers = [undefined, 'default', 'priority', 'fast', 'flex'];
    expectAgreement(madeBy('openai'), between('2026-10-12', '2026-10-15'), tiers);
  });
});
