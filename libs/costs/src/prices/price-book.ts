import {
  type PriceSettings,
  type RequestRecord,
  UNKNOWN_MODEL,
  type Usage,
} from '@burnwhy/contract';
import { contextTokens, inputTokens } from '../usage';
import * as additions from './additions';
import { BUNDLED_CATALOG, type PriceCatalog } from './catalog';
import { digestOf } from './digest';
import { type Boundaries, boundariesOf } from './list-tariff';
import { modelResolver, type ResolvedModel } from './model-resolver';
import { inputCost, outputCost, type Tariff, type TokenRates } from './rates';
import { servingOf, tariffFor } from './tariff';

export interface RequestPrice {
  /** The whole price, fees included. */
  usd: number;
  /** The rates that applied, after every tier and premium. */
  rates: Readonly<TokenRates>;
  /** What was charged besides tokens, in dollars: web searches. */
  fees: number;
}

export interface PriceBook {
  /** Differs between two books whenever a price could. */
  readonly version: string;
  /** Null when the model has no price, or the counts are missing or only estimated. */
  price(request: RequestRecord): RequestPrice | null;
}

/** Raise this when a change to the code, rather than to the data, alters a price. */
const RULES_VERSION = 3;

/** Model names come from transcripts, so a long-lived book must not remember them all. */
const MAX_CACHED = 10_000;

function cached<Value extends object | null>(
  cache: Map<string, Value>,
  key: string,
  compute: () => Value,
): Value {
  const known = cache.get(key);
  if (known !== undefined) return known;
  if (cache.size >= MAX_CACHED) cache.clear();
  const value = compute();
  cache.set(key, value);
  return value;
}

function priceAt({ rates, webSearch }: Tariff, usage: Usage): RequestPrice | null {
  const counted = (usage.input ?? usage.output) !== null || inputTokens(usage) > 0;
  if (usage.purpose === 'fee' ? webSearch === null : !counted) return null;
  const fees = (usage.webSearches ?? 0) * (webSearch ?? 0);
  return { usd: inputCost(usage, rates) + outputCost(usage, rates) + fees, rates, fees };
}

export function createPriceBook(
  settings: PriceSettings,
  catalog: PriceCatalog = BUNDLED_CATALOG,
): PriceBook {
  const resolve = modelResolver(settings, catalog);
  const models = new Map<string, ResolvedModel & Boundaries>();
  const tariffs = new Map<string, Tariff | null>();
  // Most requests have the tariff of the one before, which is quicker to see than to look up.
  let latest: { occasion: unknown[]; tariff: Tariff | null } = { occasion: [], tariff: null };
  let version: string | undefined;

  function tariffOf({ model: name = UNKNOWN_MODEL, at, usage }: RequestRecord): Tariff | null {
    const model = cached(models, name, () => {
      const resolved = resolve(name);
      return { ...resolved, ...boundariesOf(resolved.offer?.listing) };
    });
    const serving = servingOf(usage);
    const context = usage.scope === 'request' ? contextTokens(usage) : 0;
    const period = Math.floor(at / model.periodMs);
    const tier = model.contexts.filter((start) => context > start).length;
    const occasion = [name, period, tier, serving.fast, serving.usOnly, serving.serviceTier];
    if (occasion.some((part, index) => part !== latest.occasion[index])) {
      const compute = (): Tariff | null => tariffFor(model, serving, { at, context });
      latest = { occasion, tariff: cached(tariffs, JSON.stringify(occasion), compute) };
    }
    return latest.tariff;
  }

  return {
    get version() {
      return (version ??= digestOf([RULES_VERSION, additions, catalog, settings]));
    },
    price(request) {
      const tariff = request.usage.estimated ? null : tariffOf(request);
      return tariff && priceAt(tariff, request.usage);
    },
  };
}
