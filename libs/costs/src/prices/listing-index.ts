import type { MatchLogic } from '@pydantic/genai-prices';
import { ADDED_LISTINGS, REGIONAL_PREMIUM, ROUTED_NAMES } from './additions';
import { type Listing, MAKERS, type PriceCatalog } from './catalog';
import { asBedrockName, spell, spellingsOf } from './model-names';

/** A listing, as it applies to the name that was looked up. */
export interface Offer {
  listing: Listing;
  /** The maker's id for the model, whoever sells it. */
  model: string;
  /** What the seller adds to the listing's token rates. */
  markup: number;
}

export type FindOffer = (name: string) => Offer | null;

/**
 * The package matches by prefix and substring, which gives a new model an older one's price.
 * Here each of its patterns stands only for the name that it spells out.
 */
function namesIn(match: MatchLogic): string[] {
  if ('or' in match) return match.or.flatMap(namesIn);
  if ('and' in match) return match.and.flatMap(namesIn);
  return 'regex' in match ? [] : Object.values(match);
}

function byName(listings: Listing[]): Map<string, Listing> {
  const index = new Map<string, Listing>();
  for (const listing of listings) {
    for (const name of [listing.id, ...namesIn(listing.match)].map(spell)) {
      if (!index.has(name)) index.set(name, listing);
    }
  }
  return index;
}

export function firstFound<Value>(
  index: ReadonlyMap<string, Value>,
  names: string[],
): Value | undefined {
  return names.map((name) => index.get(name)).find((value) => value !== undefined);
}

export function indexListings({ sellers }: PriceCatalog): FindOffer {
  const makers = byName([...MAKERS.flatMap((maker) => sellers[maker] ?? []), ...ADDED_LISTINGS]);
  const bedrock = byName(sellers.aws ?? []);
  // Only under `maker/model`: a bare name could be anybody's deployment of an open model.
  const routed = byName((sellers.openrouter ?? []).filter(({ id }) => id.includes('/')));
  for (const [name, routedName] of Object.entries(ROUTED_NAMES)) {
    const listing = routed.get(spell(routedName));
    if (listing) routed.set(spell(name), listing);
  }

  function onBedrock(spellings: string[]): Offer | null {
    const names = spellings.flatMap((spelling) => asBedrockName(spelling) ?? []);
    const made = firstFound(
      makers,
      names.map(({ model }) => model),
    );
    const sold = firstFound(
      bedrock,
      names.flatMap(({ listedAs }) => listedAs),
    );
    if (sold) return { listing: sold, model: (made ?? sold).id, markup: 1 };
    if (!made) return null;
    return { listing: made, model: made.id, markup: names[0]?.regional ? REGIONAL_PREMIUM : 1 };
  }

  return (name) => {
    const spellings = spellingsOf(name);
    const listing = firstFound(makers, spellings) ?? firstFound(routed, spellings);
    return listing ? { listing, model: listing.id, markup: 1 } : onBedrock(spellings);
  };
}
