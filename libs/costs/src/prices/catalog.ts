import { findProvider, type ModelInfo, REMOTE_DATA_JSON_URL } from '@pydantic/genai-prices';

export const PRICE_FEED_URL: string = REMOTE_DATA_JSON_URL;

/** Those who make the models that they list. Where two list one name, the first counts. */
export const MAKERS = [
  'anthropic',
  'openai',
  'google',
  'x-ai',
  'deepseek',
  'mistral',
  'moonshotai',
  'minimax',
  'zai',
  'zhipuai',
  'meta',
  'cohere',
  'cursor',
] as const;

export const SELLERS = [...MAKERS, 'aws', 'openrouter'] as const;
export type Seller = (typeof SELLERS)[number];

/** One model's prices at one seller, with their history. */
export type Listing = Pick<ModelInfo, 'id' | 'match' | 'prices' | 'price_variants'>;

/** OpenAI's ways of serving a request that have prices of their own. */
export type ServiceTier = 'priority' | 'flex';

/** List prices. Plain data: the package's own store is global, so it is never written to. */
export interface PriceCatalog {
  sellers: Partial<Record<Seller, Listing[]>>;
}

export const BUNDLED_CATALOG: PriceCatalog = {
  sellers: Object.fromEntries(
    SELLERS.map((seller) => [seller, findProvider({ providerId: seller })?.models]),
  ),
};
