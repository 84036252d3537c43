import {
  comprehensionOf,
  listed,
  type NamedCount,
  percent,
  rankNames,
  sentences,
  type SourceTally,
  sumOf,
  UNKNOWN_MODEL,
  unknownShare,
} from '@burnwhy/contract';
import { t, tDescriptor } from '@burnwhy/messages';
import { BLIND_SPOT_ADVICE, type Dialect, limitsOf } from '@burnwhy/normalize';
import type { HookState } from '../hooks/installation';
import { describeFaults, isForbidden, type Faults } from '../sources/faults';
import { formatCount } from '../terminal/format';
import { sessionCount, transcriptCount } from '../views/counts';
import type { Check } from './section';

const MOST_NAMES = 5;

/** What this machine holds of one agent. */
export interface AgentFindings {
  dialect: Dialect;
  /** Files, by their format. */
  stores: NamedCount[];
  sessions: number;
  /** As it is shown. */
  lastActive: string | null;
  hook: HookState | null;
  tallies: SourceTally[];
  faults: Faults;
  unpricedModels: NamedCount[];
}

function withCounts(names: readonly NamedCount[]): string {
  const shown = names
    .slice(0, MOST_NAMES)
    .map(({ name, count }) => `${name} (${formatCount(count)})`);
  return listed(
    names.length > MOST_NAMES
      ? [...shown, t('{count, number} more', { count: names.length - MOST_NAMES })]
      : shown,
  );
}

function foundChecks({ stores, sessions, lastActive }: AgentFindings): Check[] {
  if (stores.length === 0) return [];
  const found = t('{sessions} in {files, plural, one {# file} other {# files}}: {formats}.', {
    sessions: sessionCount(sessions),
    files: sumOf(stores, ({ count }) => count),
    formats: withCounts(stores),
  });
  const last = lastActive === null ? '' : ` ${t('Last active {lastActive}.', { lastActive })}`;
  return [{ outcome: 'ok', message: found + last }];
}

function hookChecks({ hook, dialect }: AgentFindings): Check[] {
  if (!hook) return [];
  if (hook.state === 'installed')
    return [{ outcome: 'ok', message: t('The hook is in {file}.', { file: hook.file }) }];
  const why = hook.reason === null ? '' : ` (${hook.reason})`;
  const message = t(
    'The hook is {state} in {file}{why}. To get {adds}, run "burnwhy init {agent}".',
    {
      state: hook.state,
      file: hook.file,
      why,
      adds: tDescriptor(dialect.hook?.installation?.adds ?? ''),
      agent: dialect.id,
    },
  );
  return [{ outcome: 'warning', message }];
}

function entryChecks({ tallies }: AgentFindings): Check[] {
  const comprehension = comprehensionOf(tallies);
  const { entries, unknown, strained, formatChanged } = comprehension;
  const types = rankNames(
    tallies.flatMap((tally) => tally.unknown.map(({ type, count }) => ({ name: type, count }))),
  );
  const detail =
    unknown > 0 ? ` (${percent(unknownShare(comprehension) ?? 0)}): ${withCounts(types)}` : '';
  const share = t(
    '{unknown, number} of {entries, plural, one {# entry} other {# entries}} unknown{detail}.',
    { unknown, entries, detail },
  );
  if (formatChanged) {
    const advice = t(
      'Its format seems to have changed, since {transcripts} hold many that are not understood. Upgrade Burnwhy, which then reads them again.',
      { transcripts: transcriptCount(strained) },
    );
    return [{ outcome: 'warning', message: `${share} ${advice}` }];
  }
  const advice = unknown > 0 ? ` ${t('If the share grows, upgrade Burnwhy.')}` : '';
  return entries > 0 ? [{ outcome: 'ok', message: share + advice }] : [];
}

function faultChecks({
  faults: { malformedLines, oversizedLines, unreadable },
}: AgentFindings): Check[] {
  const skipped = describeFaults({ malformedLines, oversizedLines, unreadable });
  if (!skipped) return [];
  const outcome = unreadable.some(isForbidden) ? 'failed' : 'warning';
  return [
    { outcome, message: t('Skipped {skipped}. "burnwhy status" names the files.', { skipped }) },
  ];
}

function priceChecks({ unpricedModels }: AgentFindings): Check[] {
  const named = unpricedModels.filter(({ name }) => name !== UNKNOWN_MODEL);
  const nameless = unpricedModels.find(({ name }) => name === UNKNOWN_MODEL);
  const checks: Check[] = [];
  if (named.length > 0) {
    const message = t(
      "Cost leaves out the requests to {models}, which lack a price or their counts. An admin can set a price in the dashboard's settings.",
      { models: withCounts(named) },
    );
    checks.push({ outcome: 'warning', message });
  }
  if (nameless) {
    const message = t(
      'Cost leaves out {count, plural, one {# request} other {# requests}} with no model named. Read it as a lower bound.',
      { count: nameless.count },
    );
    checks.push({ outcome: 'note', message });
  }
  return checks;
}

function limitChecks({ dialect }: AgentFindings): Check[] {
  const limits = limitsOf(dialect).map(({ lack, advice }) => [lack, advice]);
  if (dialect.blindSpots.length > 0) limits.push([...dialect.blindSpots, BLIND_SPOT_ADVICE]);
  return limits.map((prose) => ({
    outcome: 'note',
    message: sentences(...prose.map(tDescriptor)),
  }));
}

export function agentChecks(findings: AgentFindings): Check[] {
  return [foundChecks, hookChecks, entryChecks, faultChecks, priceChecks, limitChecks].flatMap(
    (checksOf) => checksOf(findings),
  );
}
