import type { NormalizedUsage } from '../schemas/record';
import { type Draft, UNRECOGNISED } from './drafts';
import { countOf, countOrNull } from './lenient';

type Reported = number | null | undefined;

/** Counts as most providers give them: the cache counts are inside `prompt`. */
export interface InclusiveCounts {
  prompt: Reported;
  output: Reported;
  cacheRead: Reported;
  cacheWrite?: Reported;
}

export type Buckets = Pick<NormalizedUsage, 'input' | 'output' | 'cacheRead' | 'cacheWrite'>;

/** Takes the cache counts out of the prompt. What was not reported stays unknown. */
export function disjointBuckets(counts: InclusiveCounts): Buckets {
  const prompt = countOrNull(counts.prompt);
  const cached = countOf(counts.cacheRead) + countOf(counts.cacheWrite);
  return {
    input: prompt === null ? null : Math.max(0, prompt - cached),
    output: countOrNull(counts.output),
    cacheRead: countOrNull(counts.cacheRead),
    cacheWrite: countOrNull(counts.cacheWrite),
  };
}

/**
 * Usage without its input or its output is in a shape that this adapter does not know. Counted as
 * unknown, it shows a change of format, which would else pass for cheap work.
 */
export function unknownUnlessCounted(input: Reported, output: Reported): Draft[] {
  return [input, output].some((count) => countOrNull(count) === null) ? [UNRECOGNISED] : [];
}

const SHORTEST_RANDOM_ID = 12;

/** A random id names its request in every copy. A short one may be a counter, and needs a scope. */
export function requestIdWithin(scope: string, id: string): string {
  return id.length >= SHORTEST_RANDOM_ID ? id : `${scope}/${id}`;
}
