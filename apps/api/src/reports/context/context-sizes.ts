import { type ContextTrend, NO_REPO, OTHER, type RepoSizes, sumOf } from '@burnwhy/contract';
import { sql } from '../../database/sql';
import { type NumberList, percentilesOf } from '../../rollups/number-list';
import { listOf } from '../../rollups/rollup';

export type ContextSizes = ContextTrend['overall'];

/** The sizes of some sessions, one by one. */
export interface Sample {
  sessions: number;
  startups: NumberList;
  peaks: NumberList;
}

export interface InstructionSample {
  measured: NumberList;
  assumed: NumberList;
}

export const STARTUPS = listOf('startup_contexts');

/** Selects a Sample from CONTEXTS. */
export const SAMPLE = sql`
  sum(sessions) AS sessions, ${STARTUPS} AS startups, ${listOf('peak_contexts')} AS peaks`;

/** Selects an InstructionSample from CONTEXTS. */
export const INSTRUCTION_SAMPLE = sql`
  ${listOf('measured_instructions')} AS measured, ${listOf('assumed_instructions')} AS assumed`;

export function medianOf(lists: readonly NumberList[]): number | null {
  return percentilesOf(lists)?.(0.5) ?? null;
}

function spreadOf(lists: readonly NumberList[]): ContextSizes['peak'] {
  const percentile = percentilesOf(lists);
  return percentile && { median: percentile(0.5), p90: percentile(0.9) };
}

export function sizesOf(samples: readonly Sample[]): ContextSizes {
  return {
    sessions: sumOf(samples, ({ sessions }) => sessions),
    startup: spreadOf(samples.map(({ startups }) => startups)),
    peak: spreadOf(samples.map(({ peaks }) => peaks)),
  };
}

/** One repository's median. Sizes that were measured later serve only where no others do. */
export function instructionSizeOf(
  repo: string,
  samples: readonly InstructionSample[],
): Omit<RepoSizes, keyof ContextSizes> {
  const measured = medianOf(samples.map((sample) => sample.measured));
  const chars = measured ?? medianOf(samples.map(({ assumed }) => assumed));
  return {
    instructionChars: repo === NO_REPO || repo === OTHER ? null : chars,
    instructionsAssumed: measured === null && chars !== null,
  };
}
