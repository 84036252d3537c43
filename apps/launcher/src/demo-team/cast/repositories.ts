import { GO, PYTHON, type Stack, TERRAFORM, TYPESCRIPT } from './stacks';

export interface Repository {
  name: string;
  stack: Stack;
  /** The words that its files, branches and prompts are made of. */
  nouns: readonly string[];
  /** The size of CLAUDE.md and of AGENTS.md before the story changes it. */
  instructionChars: number;
  /** Agents check their work here through the browser MCP server. */
  usesBrowser?: true;
}

export const STOREFRONT: Repository = {
  name: 'storefront',
  stack: TYPESCRIPT,
  nouns: ['cart', 'checkout', 'product', 'coupon', 'review', 'wishlist', 'banner'],
  instructionChars: 5200,
  usesBrowser: true,
};

export const BILLING: Repository = {
  name: 'billing',
  stack: GO,
  nouns: ['invoice', 'refund', 'ledger', 'payout', 'tax', 'subscription', 'receipt'],
  instructionChars: 6400,
};

export const MOBILE: Repository = {
  name: 'mobile-app',
  stack: TYPESCRIPT,
  nouns: ['screen', 'profile', 'notification', 'order', 'scanner', 'onboarding'],
  instructionChars: 4100,
};

export const PIPELINE: Repository = {
  name: 'data-pipeline',
  stack: PYTHON,
  nouns: ['event', 'partition', 'forecast', 'cohort', 'schema', 'backfill'],
  instructionChars: 3300,
};

export const INFRASTRUCTURE: Repository = {
  name: 'infrastructure',
  stack: TERRAFORM,
  nouns: ['cluster', 'bucket', 'network', 'queue', 'certificate', 'alarm'],
  instructionChars: 2400,
};

export const DESIGN_SYSTEM: Repository = {
  name: 'design-system',
  stack: TYPESCRIPT,
  nouns: ['button', 'dialog', 'theme', 'tooltip', 'table', 'icon'],
  instructionChars: 1500,
};
