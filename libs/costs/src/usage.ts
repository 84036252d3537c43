import type { Usage } from '@burnwhy/contract';

export function inputTokens({ input, cacheRead, cacheWrite }: Usage): number {
  return (input ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
}

/** How much the model had before it. Less than `inputTokens` when it was sampled several times. */
export function contextTokens(usage: Usage): number {
  return usage.context ?? inputTokens(usage);
}

/** A `fee` row carries charges, and is not itself a request. */
export function isRequest(usage: Usage): boolean {
  return usage.purpose !== 'fee';
}

/** Whether this is one request of the conversation itself, so that its context is the thread's. */
export function isConversation(usage: Usage): boolean {
  return usage.scope === 'request' && usage.purpose === undefined;
}
