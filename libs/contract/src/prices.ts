import { z } from 'zod';
import { daySchema, labelSchema } from './primitives';

const usdPerMillionSchema = z.number().min(0).max(100_000);

/** A team's own price for a model, in US dollars per million tokens. */
export const modelPriceSchema = z.object({
  model: labelSchema,
  /** The first day, in UTC, that it applies. Without it, it applies from the beginning. */
  from: daySchema.optional(),
  input: usdPerMillionSchema,
  output: usdPerMillionSchema,
  /** Defaults to `input`. */
  cacheRead: usdPerMillionSchema.optional(),
  /** Defaults to `input`. */
  cacheWrite: usdPerMillionSchema.optional(),
  /** Defaults to `cacheWrite`. */
  cacheWrite1h: usdPerMillionSchema.optional(),
});
export type ModelPrice = z.infer<typeof modelPriceSchema>;

export const modelAliasSchema = z.object({ model: labelSchema, pricedAs: labelSchema });
export type ModelAlias = z.infer<typeof modelAliasSchema>;

export const priceSettingsSchema = z.object({
  models: z.array(modelPriceSchema).max(500),
  aliases: z.array(modelAliasSchema).max(500),
});
export type PriceSettings = z.infer<typeof priceSettingsSchema>;

export const LIST_PRICES_ONLY: PriceSettings = { models: [], aliases: [] };
