import { SHARING_LEVELS, type SharingLevel, type TeamSharing } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Decision } from '@burnwhy/privacy';
import type { Excess } from '../sharing/erasure';
import type { RepoSharing } from '../sharing/known-repos';
import { formatCount, joinFacts } from '../terminal/format';
import { pageWidth, wrapped } from '../terminal/layout';
import { printable } from '../terminal/output';
import { renderTable } from '../terminal/table';

const MEANINGS: Record<SharingLevel, string> = {
  off: t('Nothing leaves.'),
  metadata: t(
    'Times, sizes, token counts, and the names of models, tools, branches and files. No prompts, replies or code.',
  ),
  text: t(
    'Metadata, and prompts, replies, reasoning, commands, edits and results. Secrets are redacted, but patterns miss things.',
  ),
};

export function repoText(repo: string | null): string {
  return repo === null ? t('(no repository)') : printable(repo);
}

export function reasonOf(decision: Decision): string {
  switch (decision.by) {
    case 'default':
      return t('your default');
    case 'pattern':
      return printable(decision.pattern);
    case 'no-repo':
      return t('a pattern is off');
    case 'team-list':
      return t("not on the team's list");
    case 'team-cap':
      return t("the team's limit");
  }
}

/** Each repository's level, then what those levels mean. */
export function levelTable(repos: readonly RepoSharing[]): string[] {
  const rows = repos.map((one) => [
    repoText(one.repo),
    one.level,
    reasonOf(one),
    formatCount(one.transcripts),
  ]);
  const header = [t('Repository'), t('Level'), t('Set by'), t('Transcripts')];
  const levels = SHARING_LEVELS.filter((level) => repos.some((one) => one.level === level));
  return [
    // A name that is cut short could be taken for another.
    ...renderTable({ header, rows, textColumns: [0, 1, 2] }, Math.max(pageWidth(), 160)),
    '',
    ...levels.flatMap((level) => wrapped(MEANINGS[level], level.padEnd(10))),
  ];
}

export function teamLimits({ repos, maxLevel, merges, redact }: TeamSharing): string[] {
  return [
    ...(repos.length > 0
      ? [t('The team takes only {repos}.', { repos: joinFacts(...repos) })]
      : []),
    ...(maxLevel === 'text' ? [] : [t('The team takes no text.')]),
    ...merges.map(({ from, into }) => t('The team counts {from} as {into}.', { from, into })),
    ...redact.map(({ name, match }) => t('The team redacts /{match}/ as {name}.', { match, name })),
  ].map(printable);
}

export function excessLines(excess: readonly Excess[]): string[] {
  return excess.map(
    ({ repo, level }) =>
      `  ${repoText(repo)}: ${level === 'off' ? t('everything, spend included') : t('its text')}`,
  );
}

export function erasedSummary(sessions: number): string {
  return t('Erased from {sessions, plural, one {# session} other {# sessions}}.', { sessions });
}
