import { z } from 'zod';
import { countOf } from '../../adapter/lenient';
import type { RawCounts } from './line';

/** Counts as Codex writes them: both cache counts are inside `prompt`. */
export const countsSchema = z.object({
  prompt: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
});
export type Counts = z.infer<typeof countsSchema>;

/** Ignores `total_tokens`, which around a compaction is only an estimate of the context. */
export function countsOf(raw: RawCounts | null | undefined): Counts {
  return {
    prompt: countOf(raw?.input_tokens),
    cacheRead: countOf(raw?.cached_input_tokens),
    cacheWrite: countOf(raw?.cache_write_input_tokens),
    output: countOf(raw?.output_tokens),
  };
}

export function minus(left: Counts, right: Counts): Counts {
  return {
    prompt: left.prompt - right.prompt,
    cacheRead: left.cacheRead - right.cacheRead,
    cacheWrite: left.cacheWrite - right.cacheWrite,
    output: left.output - right.output,
  };
}

/** Equal counts, and only they, have equal signatures. */
export function signatureOf({ prompt, cacheRead, cacheWrite, output }: Counts): string {
  return `${prompt},${cacheRead},${cacheWrite},${output}`;
}

export function isSpend({ prompt, cacheRead, cacheWrite, output }: Counts): boolean {
  const values = [prompt, cacheRead, cacheWrite, output];
  return Math.min(...values) >= 0 && Math.max(...values) > 0;
}
