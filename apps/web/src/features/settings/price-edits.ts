import {
  type ModelAlias,
  modelAliasSchema,
  type ModelPrice,
  modelPriceSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { z } from 'zod';
import type { SettingsEdit } from '../../api/mutations';

/** A field's text as a number. A blank field is absent, and never reads as zero. */
function typed<Rate extends z.ZodType>(rate: Rate): z.ZodType<z.output<Rate>> {
  return z.preprocess((text) => (typeof text === 'string' ? Number(text) : text), rate);
}

const { input, output, cacheRead, cacheWrite, cacheWrite1h } = modelPriceSchema.shape;

export const priceFormSchema = modelPriceSchema.extend({
  input: typed(input),
  output: typed(output),
  cacheRead: typed(cacheRead).optional(),
  cacheWrite: typed(cacheWrite).optional(),
  cacheWrite1h: typed(cacheWrite1h).optional(),
});

export const aliasFormSchema = modelAliasSchema.refine(
  ({ model, pricedAs }) => model !== pricedAs,
  {
    path: ['pricedAs'],
    error: t('must be another model'),
  },
);

/** A model has one price from each day. */
export function priceId({ model, from }: ModelPrice): string {
  return `${from ?? ''} ${model}`;
}

/** Takes out `old` and puts in `next`. The server refuses a second price for one model and day. */
export function replacePrice(old: ModelPrice | undefined, next?: ModelPrice): SettingsEdit {
  return (settings) => {
    const models = replace(settings.prices.models, priceId, old, next);
    return { ...settings, prices: { ...settings.prices, models } };
  };
}

export function replaceAlias(old: ModelAlias | undefined, next?: ModelAlias): SettingsEdit {
  return (settings) => {
    const aliases = replace(settings.prices.aliases, ({ model }) => model, old, next);
    return { ...settings, prices: { ...settings.prices, aliases } };
  };
}

function replace<Item>(
  items: Item[],
  idOf: (item: Item) => string,
  old?: Item,
  next?: Item,
): Item[] {
  const kept = items.filter((item) => !old || idOf(item) !== idOf(old));
  return next ? [...kept, next] : kept;
}
