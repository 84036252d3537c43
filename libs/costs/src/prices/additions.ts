import type { Listing, ServiceTier } from './catalog';

// What the catalogue lacks. docs/pricing.md gives the source of each figure.

/** Used only while the catalogue has no model of the same name. */
export const ADDED_LISTINGS: Listing[] = [
  {
    id: 'claude-fable-5-2',
    match: { equals: 'claude-fable-5-2' },
    prices: {
      input_mtok: 8,
      output_mtok: 40,
      cache_read_mtok: 0.2,
      cache_write_mtok: 10,
      cache_write_1h_mtok: 16,
      web_searches_kcount: 10,
    },
  },
];

/** Models whose maker the catalogue does not list, with their names at OpenRouter. */
export const ROUTED_NAMES: Record<string, string> = {
  'qwen3-coder-plus': 'qwen/qwen3-coder-plus',
  'qwen3-coder-flash': 'qwen/qwen3-coder-flash',
};

/** What Claude's fast mode multiplies every token rate by. */
export const FAST_MODE_PREMIUMS: Record<string, number> = {
  'claude-opus-4-6': 6,
  'claude-opus-4-7': 6,
  'claude-opus-4-8': 2,
  'claude-opus-5': 2,
  'claude-opus-5-5': 2,
  'claude-fable-5-2': 2,
};

/** For Claude pinned to the United States, and for Bedrock's regional endpoints. */
export const REGIONAL_PREMIUM = 1.1;

/**
 * The catalogue dates OpenAI's service tiers from the day it checked them. For these models the
 * same premium was published earlier, so it applies to their whole history.
 */
export const EARLIER_SERVICE_TIERS: Record<ServiceTier, string[]> = {
  priority: [
    'gpt-4.1',
    'gpt-4.1-mini',
    'gpt-4.1-nano',
    'gpt-4o',
    'gpt-4o-mini',
    'gpt-5',
    'gpt-5-mini',
    'gpt-5.1',
    'gpt-5.2',
    'gpt-5.3-codex',
    'gpt-5.4',
    'gpt-5.4-mini',
    'gpt-5.5',
    'gpt-5.6-luna',
    'gpt-5.6-sol',
    'gpt-5.6-terra',
    'gpt-6-astra',
    'o3',
    'o4-mini',
  ],
  flex: ['gpt-5.5'],
};
