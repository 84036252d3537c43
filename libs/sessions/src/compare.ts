import { FLAG_KINDS, groupBy } from '@burnwhy/contract';
import { causeLabel } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { type FileUse, filesOf, standingFlagsOf, toolsOf } from './tallies';
import { ownCallsOf } from './view/events';
import type { SessionView } from './view/types';

/** One thing, as it was in each of two sessions. */
export interface Contrast<Value = number> {
  name: string;
  a: Value;
  b: Value;
}

type Unit = 'usd' | 'count' | 'tokens' | 'ms';
type Identity = Pick<
  SessionView,
  'sessionId' | 'agent' | 'repo' | 'branch' | 'startedAt' | 'models'
>;

export interface Comparison {
  a: Identity;
  b: Identity;
  /** Null where a figure is not recorded. */
  figures: (Contrast<number | null> & { unit: Unit })[];
  /** In dollars; empty unless both have a price. Here and below, the greatest difference first. */
  causes: Contrast[];
  flags: Contrast[];
  tools: Contrast[];
  /** Null where a session left the file alone. Files without a known path are left out. */
  files: Contrast<Pick<FileUse, 'reads' | 'edits'> | null>[];
}

/** Nothing is known of how calls went once they have expired, or in a transcript without results. */
function failedCalls(view: SessionView): number | null {
  const calls = ownCallsOf(view);
  if (calls.length < view.toolCalls) return null;
  const isKnown = calls.length === 0 || calls.some(({ result }) => result !== null);
  return isKnown ? calls.filter(({ failed }) => failed).length : null;
}

const figures = (): [name: string, unit: Unit, of: (view: SessionView) => number | null][] => [
  [t('Cost'), 'usd', ({ total }) => total.usd],
  [t('Duration'), 'ms', ({ startedAt, lastActiveAt }) => lastActiveAt - startedAt],
  [t('Prompts'), 'count', ({ prompts }) => prompts],
  [t('Turns'), 'count', ({ total }) => total.requests],
  [t('Tool calls'), 'count', ({ toolCalls }) => toolCalls],
  [t('Failed calls'), 'count', failedCalls],
  [t('Subagents'), 'count', ({ subagents }) => subagents],
  [t('Input'), 'tokens', ({ total }) => total.input],
  [t('Output'), 'tokens', ({ total }) => total.output],
  [t('Cache reads'), 'tokens', ({ total }) => total.cacheRead],
  [t('Cache writes'), 'tokens', ({ total }) => total.cacheWrite],
  [t('Peak context'), 'tokens', ({ peakContext }) => peakContext],
  [t('Efficiency'), 'count', ({ score }) => score.value],
];

function identityOf({ sessionId, agent, repo, branch, startedAt, models }: SessionView): Identity {
  return { sessionId, agent, repo, branch, startedAt, models };
}

function causeCosts({ causes }: SessionView): [string, number][] {
  return causes.map((cause) => [causeLabel(cause), cause.usd]);
}

function flagCounts(view: SessionView): [string, number][] {
  const byKind = groupBy(standingFlagsOf(view), ({ kind }) => FLAG_KINDS[kind].title);
  return Array.from(byKind, ([title, { length }]) => [title, length]);
}

export function compareSessions(a: SessionView, b: SessionView): Comparison {
  function joined<Value>(
    entriesOf: (view: SessionView) => [string, Value][],
    absent: Value,
  ): Contrast<Value>[] {
    const [inA, inB] = [new Map(entriesOf(a)), new Map(entriesOf(b))];
    const names = [...new Set([...inA.keys(), ...inB.keys()])];
    return names.map((name) => ({ name, a: inA.get(name) ?? absent, b: inB.get(name) ?? absent }));
  }
  const gap = (contrast: Contrast): number => Math.abs(contrast.a - contrast.b);
  const ranked = (entriesOf: (view: SessionView) => [string, number][]): Contrast[] =>
    joined(entriesOf, 0).sort((left, right) => gap(right) - gap(left));
  const edits = (file: Comparison['files'][number]): number =>
    (file.a?.edits ?? 0) + (file.b?.edits ?? 0);

  return {
    a: identityOf(a),
    b: identityOf(b),
    figures: figures().map(([name, unit, of]) => ({ name, unit, a: of(a), b: of(b) })),
    causes: a.total.usd === null || b.total.usd === null ? [] : ranked(causeCosts),
    flags: ranked(flagCounts),
    tools: ranked((view) => toolsOf(view).map(({ tool, calls }) => [tool, calls])),
    files: joined<Comparison['files'][number]['a']>(
      (view) =>
        filesOf(view).flatMap(({ path, reads, edits }) => (path ? [[path, { reads, edits }]] : [])),
      null,
    ).sort((left, right) => edits(right) - edits(left)),
  };
}
