import type { RequestRecord } from '@burnwhy/contract';

export type RebuildReason = 'idle' | 'model-switch' | 'unknown';

const SHORT_LIFETIME_MS = 5 * 60_000;
export const LONG_LIFETIME_MS = 60 * 60_000;

/** For each of a thread's requests, the likeliest reason that it would miss the cache. */
export function rebuildReasons(requests: readonly RequestRecord[]): RebuildReason[] {
  let lifetimeMs = SHORT_LIFETIME_MS;
  return requests.map(({ at, model, usage }, index) => {
    const previous = requests[index - 1] ?? { at, model };
    const expired = at - previous.at > lifetimeMs;
    // A request that writes nothing renews the cache that it read, with the same lifetime.
    if (usage.cacheWrite) lifetimeMs = usage.cacheWrite1h ? LONG_LIFETIME_MS : SHORT_LIFETIME_MS;
    if (model !== previous.model) return 'model-switch';
    return expired ? 'idle' : 'unknown';
  });
}
