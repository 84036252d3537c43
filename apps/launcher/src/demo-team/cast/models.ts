export interface Model {
  id: string;
  /** The context size, in tokens, at which the agent compacts. */
  compactAt: number;
  speed?: 'fast';
}

export const FABLE: Model = { id: 'claude-fable-5-1', compactAt: 360_000 };
export const OPUS: Model = { id: 'claude-opus-5', compactAt: 165_000 };
export const FAST_OPUS: Model = { ...OPUS, compactAt: 360_000, speed: 'fast' };
export const NEW_OPUS: Model = { id: 'claude-opus-5-5', compactAt: 165_000 };
export const SONNET: Model = { id: 'claude-sonnet-4-6', compactAt: 165_000 };
export const HAIKU: Model = { id: 'claude-haiku-4-5-20251001', compactAt: 165_000 };
export const GPT: Model = { id: 'gpt-5.6-sol', compactAt: 140_000 };
export const LARGE_GPT: Model = { id: 'gpt-6-astra', compactAt: 230_000 };

/** Served by the team's own gateway, so no price list knows it. */
export const GATEWAY_MODEL: Model = { id: 'acme-house-coder', compactAt: 110_000 };
