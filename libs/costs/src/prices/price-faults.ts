import { groupBy, type ModelAlias, type PriceSettings } from '@burnwhy/contract';
import { BUNDLED_CATALOG, type PriceCatalog } from './catalog';
import { spell } from './model-names';
import { modelResolver } from './model-resolver';

/** Those that lead to no price, as a misspelt one or a circle does. */
export function aliasesWithoutPrice(
  settings: PriceSettings,
  catalog: PriceCatalog = BUNDLED_CATALOG,
): ModelAlias[] {
  const resolve = modelResolver(settings, catalog);
  return settings.aliases.filter(({ model }) => {
    const { offer, teamPrices } = resolve(model);
    return offer === null && teamPrices.length === 0;
  });
}

/** A model that is listed twice for one day, in whatever spelling. Only one entry could count. */
export function repeatedModel(
  entries: readonly { model: string; from?: string }[],
): string | undefined {
  const groups = groupBy(entries, ({ model, from = '' }) => `${from} ${spell(model)}`);
  return [...groups.values()].find(({ length }) => length > 1)?.[0]?.model;
}
