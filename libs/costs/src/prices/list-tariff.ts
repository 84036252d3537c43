import { calcPrice, type ConditionalPrice, type ModelPrice } from '@pydantic/genai-prices';
import { EARLIER_SERVICE_TIERS } from './additions';
import type { Listing, ServiceTier } from './catalog';
import { ratesFrom, type Tariff, tariffOf } from './rates';

/** All that selects among one listing's prices. */
export interface Occasion {
  at: number;
  context: number;
  serviceTier?: ServiceTier;
}

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** Asks the package which prices are in force, handing it the listing so that it searches nothing. */
function pricesInForce(listing: Listing, { at, serviceTier }: Occasion): ModelPrice {
  const models = [{ ...listing, match: { equals: 'model' } }];
  const options = {
    provider: { id: 'seller', name: 'seller', api_pattern: '', models },
    timestamp: new Date(at),
    priceContext: serviceTier ? { service_tier: serviceTier } : undefined,
  };
  try {
    return calcPrice({}, 'model', options)?.model_price ?? {};
  } catch {
    // It refuses a listing that contradicts itself. That costs one model its price, no more.
    return {};
  }
}

function tariffInForce(listing: Listing, occasion: Occasion): Tariff | null {
  return tariffOf(pricesInForce(listing, occasion), occasion.context);
}

/** When the catalogue's record of a tier begins, if the tier is known to be older than that. */
function lateStartOf(listing: Listing, tier: ServiceTier): number | null {
  if (!EARLIER_SERVICE_TIERS[tier].includes(listing.id)) return null;
  const starts = (listing.price_variants ?? [])
    .filter(({ when }) => when.service_tier === tier)
    .map(({ constraint }) => (constraint?.type === 'start_date' ? constraint.start_date : '1970'));
  return starts.length > 0 ? Math.min(...starts.map((day) => Date.parse(day))) : null;
}

export function listTariff(listing: Listing, occasion: Occasion): Tariff | null {
  const { at, context, serviceTier } = occasion;
  const start = serviceTier ? lateStartOf(listing, serviceTier) : null;
  if (start === null || at >= start) return tariffInForce(listing, occasion);

  // The premium is carried back, not the price: the standard price may have changed in between.
  const then = tariffInForce(listing, { at, context });
  const standard = tariffInForce(listing, { at: start, context });
  const tiered = tariffInForce(listing, { at: start, context, serviceTier });
  if (!then || !standard || !tiered) return then;
  const rates = ratesFrom(
    (bucket) => then.rates[bucket] * (tiered.rates[bucket] / standard.rates[bucket] || 1),
  );
  return { ...then, rates };
}

/** Where a listing's prices can change: what a cache of its tariffs must tell apart. */
export interface Boundaries {
  /** Prices are constant within each stretch of this length, counted from midnight UTC. */
  periodMs: number;
  /** The context sizes above which another tier applies. */
  contexts: number[];
}

export function boundariesOf(listing: Listing | undefined): Boundaries {
  const { prices = [], price_variants: variants = [] } = listing ?? {};
  const all: ConditionalPrice[] = [...(Array.isArray(prices) ? prices : [{ prices }]), ...variants];
  const starts = all
    .flatMap((conditional) => Object.values(conditional.prices))
    .flatMap((price) => (typeof price === 'object' ? price.tiers.map(({ start }) => start) : []));
  const offPeak = all.some(({ constraint }) => constraint?.type === 'time_of_date');
  return { periodMs: offPeak ? MINUTE_MS : DAY_MS, contexts: [...new Set(starts)] };
}
