import { ensure, FLAG_KINDS, groupBy } from '@burnwhy/contract';
import { causeLabel } from '@burnwhy/costs';
import { t } from '@burnwhy/messages';
import { type FileUse, filesOf, standingFlagsOf, toolsOf } from './tallies';
import { ownCallsOf } from './view/events';
import type { SessionView } from './view/types';

/** One thing, as it was in each of two sessions. */
export interface Contrast<Value = number> {
  /** For programs: it is the same in every language and version, which `name` may not be. */
  id: string;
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
  /** This and `files` are empty once calls of either session have expired. */
  tools: Contrast[];
  /** Null where a session left the file alone. Files without a known path are left out. */
  files: Contrast<Pick<FileUse, 'reads' | 'edits'> | null>[];
}

export function hasExpiredCalls(view: SessionView): boolean {
  return ownCallsOf(view).length < view.toolCalls;
}

/** Nothing is known of how calls went once they have expired, or in a transcript without results. */
function failedCalls(view: SessionView): number | null {
  if (hasExpiredCalls(view)) return null;
  const calls = ownCallsOf(view);
  const isKnown = calls.length === 0 || calls.some(({ result }) => result !== null);
  return isKnown ? calls.filter(({ failed }) => failed).length : null;
}

type Figure = [id: string, name: string, unit: Unit, of: (view: SessionView) => number | null];

const figures = (): Figure[] => [
  ['usd', t('Cost'), 'usd', ({ total }) => total.usd],
  ['duration', t('Duration'), 'ms', ({ startedAt, lastActiveAt }) => lastActiveAt - startedAt],
  ['prompts', t('Prompts'), 'count', ({ prompts }) => prompts],
  ['turns', t('Turns'), 'count', ({ total }) => total.requests],
  ['toolCalls', t('Tool calls'), 'count', ({ toolCalls }) => toolCalls],
  ['failedCalls', t('Failed calls'), 'count', failedCalls],
  ['subagents', t('Subagents'), 'count', ({ subagents }) => subagents],
  ['input', t('Input'), 'tokens', ({ total }) => total.input],
  ['output', t('Output'), 'tokens', ({ total }) => total.output],
  ['cacheRead', t('Cache reads'), 'tokens', ({ total }) => total.cacheRead],
  ['cacheWrite', t('Cache writes'), 'tokens', ({ total }) => total.cacheWrite],
  ['peakContext', t('Peak context'), 'tokens', ({ peakContext }) => peakContext],
  ['score', t('Efficiency'), 'count', ({ score }) => score.value],
];

/** Without a name, the id is shown. */
type Entry<Value> = [id: string, value: Value, name?: string];

function identityOf({ sessionId, agent, repo, branch, startedAt, models }: SessionView): Identity {
  return { sessionId, agent, repo, branch, startedAt, models };
}

export function causeId({ kind, name }: { kind: string; name: string | null }): string {
  return name ? `${kind}:${name}` : kind;
}

function causeCosts({ causes }: SessionView): Entry<number>[] {
  return causes.map((cause) => [causeId(cause), cause.usd, causeLabel(cause)]);
}

function flagCounts(view: SessionView): Entry<number>[] {
  const byKind = groupBy(standingFlagsOf(view), ({ kind }) => kind);
  return Array.from(byKind, ([kind, { length }]) => [kind, length, FLAG_KINDS[kind].title]);
}

export function compareSessions(a: SessionView, b: SessionView): Comparison {
  function joined<Value>(
    entriesOf: (view: SessionView) => Entry<Value>[],
    absent: Value,
  ): Contrast<Value>[] {
    const contrasts = new Map<string, Contrast<Value>>();
    for (const [side, view] of [
      ['a', a],
      ['b', b],
    ] as const) {
      for (const [id, value, name = id] of entriesOf(view)) {
        ensure(contrasts, id, () => ({ id, name, a: absent, b: absent }))[side] = value;
      }
    }
    return [...contrasts.values()];
  }
  const gap = (contrast: Contrast): number => Math.abs(contrast.a - contrast.b);
  const ranked = (entriesOf: (view: SessionView) => Entry<number>[]): Contrast[] =>
    joined(entriesOf, 0).sort((left, right) => gap(right) - gap(left));
  const edits = (file: Comparison['files'][number]): number =>
    (file.a?.edits ?? 0) + (file.b?.edits ?? 0);

  const hasAllCalls = ![a, b].some(hasExpiredCalls);
  const toolCounts = (view: SessionView): Entry<number>[] =>
    toolsOf(view).map(({ tool, calls }) => [tool, calls]);
  const fileUses = (view: SessionView): Entry<Comparison['files'][number]['a']>[] =>
    filesOf(view).flatMap(({ path, reads, edits }) => (path ? [[path, { reads, edits }]] : []));

  return {
    a: identityOf(a),
    b: identityOf(b),
    figures: figures().map(([id, name, unit, of]) => ({ id, name, unit, a: of(a), b: of(b) })),
    causes: a.total.usd === null || b.total.usd === null ? [] : ranked(causeCosts),
    flags: ranked(flagCounts),
    tools: hasAllCalls ? ranked(toolCounts) : [],
    files: hasAllCalls
      ? joined(fileUses, null).sort((left, right) => edits(right) - edits(left))
      : [],
  };
}
