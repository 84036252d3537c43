import { describeIssue } from '@burnwhy/contract';
import { inEnglish } from '@burnwhy/messages';
import type { MatchLogic } from '@pydantic/genai-prices';
import { z } from 'zod';
import { type PriceCatalog, type Seller, SELLERS } from './catalog';

/** A feed without these would unprice nearly everything, so it is taken to be broken. */
const REQUIRED_SELLERS: readonly Seller[] = ['anthropic', 'openai'];

const matchSchema: z.ZodType<MatchLogic> = z.lazy(() =>
  z.union([
    z.object({ or: z.array(matchSchema) }),
    z.object({ and: z.array(matchSchema) }),
    z.object({ equals: z.string() }),
    z.object({ starts_with: z.string() }),
    z.object({ ends_with: z.string() }),
    z.object({ contains: z.string() }),
    z.object({ regex: z.string() }),
  ]),
);

const amountSchema = z.number().min(0);
const tierSchema = z.object({ start: z.int().min(0), price: amountSchema });
const priceSchema = z
  .union([amountSchema, z.object({ base: amountSchema, tiers: z.array(tierSchema) })])
  .optional();

// Units that no coding agent reports (audio, images, pages) are dropped here.
const pricesSchema = z.object({
  input_mtok: priceSchema,
  output_mtok: priceSchema,
  cache_read_mtok: priceSchema,
  cache_write_mtok: priceSchema,
  cache_write_1h_mtok: priceSchema,
  web_searches_kcount: priceSchema,
});

const timeSchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d:00(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/);
const constraintSchema = z.union([
  z
    .object({ start_date: z.iso.date() })
    .transform((dates) => ({ ...dates, type: 'start_date' as const })),
  z
    .object({ start_time: timeSchema, end_time: timeSchema })
    .transform((times) => ({ ...times, type: 'time_of_date' as const })),
]);

const conditionalSchema = z.object({
  constraint: constraintSchema.nullish().transform((constraint) => constraint ?? undefined),
  prices: pricesSchema,
});

const listingSchema = z.object({
  id: z.string(),
  match: matchSchema,
  prices: z.union([z.array(conditionalSchema).min(1), pricesSchema]),
  price_variants: z
    .array(conditionalSchema.extend({ when: z.record(z.string(), z.string()) }))
    .optional(),
});

const feedSchema = z.array(z.object({ id: z.string(), models: z.array(z.unknown()) }));

function parse<Output>(schema: z.ZodType<Output>, value: unknown, what: string): Output {
  // The fault is for the log, even when a request comes upon it.
  return inEnglish(() => {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    throw new Error(`The price feed has an unreadable ${what} (${describeIssue(result.error)})`);
  });
}

/** Reads the document at `PRICE_FEED_URL`, whole or not at all. */
export function parsePriceCatalog(json: unknown): PriceCatalog {
  const providers = parse(feedSchema, json, 'list of providers');
  const sellers: PriceCatalog['sellers'] = {};
  for (const seller of SELLERS) {
    const models = providers.find(({ id }) => id === seller)?.models ?? [];
    if (models.length === 0 && REQUIRED_SELLERS.includes(seller)) {
      throw new Error(`The price feed lists no models for ${seller}`);
    }
    sellers[seller] = parse(z.array(listingSchema), models, `model of ${seller}`);
  }
  return { sellers };
}
