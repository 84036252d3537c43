import { flagKindSchema, type FlagKind } from '@burnwhy/contract';
import { analyseSession } from '@burnwhy/detectors';
import type { AnalysedSession, History } from '../history/history';
import { sessionReport } from './session-report';

export interface Limits {
  loops?: number;
  critical?: number;
  errors?: number;
  turns?: number;
  tokens?: number;
  cost?: number;
}

export interface Check {
  name: keyof Limits;
  limit: number;
  /** Null when the transcript cannot tell. A gate that cannot tell does not pass. */
  actual: number | null;
  passed: boolean;
}

const LOOP_KINDS: readonly FlagKind[] = ['loop', 'polling'];

/** A loop of failures is normally reported as what fails. Here it has to count as a loop. */
function countLoops({ prices, rules }: History, analysed: AnalysedSession): number {
  const disable = flagKindSchema.options.filter(
    (kind) => !LOOP_KINDS.includes(kind) || rules.disable?.includes(kind),
  );
  return analyseSession(analysed, prices, { ...rules, disable }).flags.length;
}

export function runChecks(history: History, analysed: AnalysedSession, limits: Limits): Check[] {
  const { total, estimated, flags, errors } = sessionReport(history, analysed);
  const { input, output, cacheWrite } = total;
  const has = (wanted: string): boolean => analysed.records.some(({ kind }) => kind === wanted);
  // Counts for a whole prompt do not say how many responses it took.
  const isCoarse = analysed.billed.some(({ usage }) => usage.scope === 'turn');
  const isMetered = has('request') || !(has('reply') || has('tool-call'));
  const isCounted = isMetered && !estimated && input !== null && output !== null;
  const measures: [keyof Limits, () => number | null][] = [
    ['loops', () => countLoops(history, analysed)],
    ['critical', () => flags.filter(({ severity }) => severity === 'critical').length],
    ['errors', () => errors],
    ['turns', () => (isCoarse ? null : total.requests)],
    ['tokens', () => (isCounted ? input + output + (cacheWrite ?? 0) : null)],
    ['cost', () => (isCounted && total.unpricedRequests === 0 ? total.usd : null)],
  ];
  return measures.flatMap(([name, measure]) => {
    const limit = limits[name];
    if (limit === undefined) return [];
    const actual = measure();
    return { name, limit, actual, passed: actual !== null && actual <= limit };
  });
}
