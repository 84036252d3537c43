import type { ModelPrice, PriceSettings } from '@burnwhy/contract';
import { FAST_MODE_PREMIUMS } from './additions';
import type { PriceCatalog } from './catalog';
import { type FindOffer, firstFound, indexListings, type Offer } from './listing-index';
import { asBedrockName, spell, spellingsOf, withoutFastSuffix } from './model-names';

/** Everything that may price one model name. */
export interface ResolvedModel {
  /** The team's prices, those for the most specific spelling first, then the latest first. */
  teamPrices: ModelPrice[];
  offer: Offer | null;
  /** Null when the model has no fast mode with a known price. */
  fastPremium: number | null;
  /** The name itself says that fast mode was on. */
  namedFast: boolean;
}

const fastPremiums = new Map(Object.entries(FAST_MODE_PREMIUMS));

function teamSpellings(name: string): string[] {
  const spellings = spellingsOf(name);
  return [...spellings, ...spellings.flatMap((spelling) => asBedrockName(spelling)?.model ?? [])];
}

/** A server makes a price book for each session that it shows. */
const indexes = new WeakMap<PriceCatalog, FindOffer>();

export function modelResolver(
  settings: PriceSettings,
  catalog: PriceCatalog,
): (name: string) => ResolvedModel {
  const findOffer = indexes.get(catalog) ?? indexListings(catalog);
  indexes.set(catalog, findOffer);
  const aliases = new Map(settings.aliases.map(({ model, pricedAs }) => [spell(model), pricedAs]));
  // Reversed so that of two entries for one day the later counts, as it does among aliases.
  const latestFirst = settings.models
    .toReversed()
    .sort((left, right) => Date.parse(right.from ?? '1970') - Date.parse(left.from ?? '1970'))
    .map((price) => ({ spelling: spell(price.model), price }));

  /** The name and each name that it is priced as in turn. A circle ends where it closes. */
  function aliasChain(name: string): string[] {
    const chain = new Set([name]);
    for (const link of chain) chain.add(firstFound(aliases, teamSpellings(link)) ?? link);
    return [...chain];
  }

  function teamPricesFor(spellings: string[]): ModelPrice[] {
    return spellings.flatMap((wanted) =>
      latestFirst.filter(({ spelling }) => spelling === wanted).map(({ price }) => price),
    );
  }

  function resolve(chain: string[]): ResolvedModel {
    const offer = findOffer(chain.at(-1) ?? '');
    return {
      teamPrices: teamPricesFor(chain.flatMap(teamSpellings)),
      offer,
      fastPremium: (offer && fastPremiums.get(offer.model)) ?? null,
      namedFast: false,
    };
  }

  return (name) => {
    const chain = aliasChain(name);
    const asWritten = resolve(chain);
    const standardName = withoutFastSuffix(chain.at(-1) ?? name);
    if (standardName === null) return asWritten;
    // The team's price for the fast name is the whole price, so no premium goes on top.
    if (asWritten.teamPrices.length > 0) return asWritten;
    const standard = resolve(aliasChain(standardName));
    return standard.fastPremium === null ? asWritten : { ...standard, namedFast: true };
  };
}
