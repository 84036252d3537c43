import type { Usage } from '@burnwhy/contract';
import { REGIONAL_PREMIUM } from './additions';
import type { ServiceTier } from './catalog';
import { listTariff, type Occasion } from './list-tariff';
import type { ResolvedModel } from './model-resolver';
import { ratesPerToken, scaleRates, type Tariff } from './rates';

/** How a request was served, as far as that bears on its price. */
export interface Serving {
  fast: boolean;
  usOnly: boolean;
  serviceTier: ServiceTier | undefined;
}

export function servingOf({ speed, region, serviceTier }: Usage): Serving {
  const priority = serviceTier === 'priority' || serviceTier === 'fast';
  const flex = serviceTier === 'flex' ? serviceTier : undefined;
  return {
    fast: speed === 'fast',
    usOnly: region === 'us',
    serviceTier: priority ? 'priority' : flex,
  };
}

/** What the service tier multiplies the list price by; 1 where the model has no such tier. */
function tierPremium({ offer }: ResolvedModel, { at, serviceTier }: Occasion): number {
  if (!offer || !serviceTier) return 1;
  const standard = listTariff(offer.listing, { at, context: 0 })?.rates.input;
  const tiered = listTariff(offer.listing, { at, context: 0, serviceTier })?.rates.input;
  return standard && tiered ? tiered / standard : 1;
}

/** The team's price if one is in force, else the list price; either with its premiums. */
export function tariffFor(
  model: ResolvedModel,
  serving: Serving,
  { at, context }: Omit<Occasion, 'serviceTier'>,
): Tariff | null {
  const { offer, teamPrices, fastPremium } = model;
  const occasion = { at, context, serviceTier: serving.serviceTier };
  const listed = offer && listTariff(offer.listing, occasion);
  const fast = serving.fast || model.namedFast;
  const usOnly = serving.usOnly && offer?.model.startsWith('claude-');
  const premium = (fast ? (fastPremium ?? 1) : 1) * (usOnly ? REGIONAL_PREMIUM : 1);

  const teamPrice = teamPrices.find(({ from }) => from === undefined || Date.parse(from) <= at);
  if (teamPrice) {
    const rates = scaleRates(ratesPerToken(teamPrice), premium * tierPremium(model, occasion));
    return { rates, webSearch: listed?.webSearch ?? null };
  }
  // Fast mode has cost up to six times the standard price, which is therefore no estimate of it.
  const unknownPremium = fast && fastPremium === null && offer?.model.startsWith('claude-');
  if (!listed || unknownPremium) return null;
  return { ...listed, rates: scaleRates(listed.rates, premium * offer.markup) };
}
