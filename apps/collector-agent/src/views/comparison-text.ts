import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize';
import type { Comparison, Contrast } from '@burnwhy/sessions';
import {
  formatCount,
  formatDuration,
  formatTokens,
  formatUsd,
  joinFacts,
} from '../terminal/format';
import { pageWidth, wrapped } from '../terminal/layout';
import { colors, printable } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { ESTIMATE_NOTE } from './wording';

const MAX_ROWS = 14;

interface Unit {
  format: (value: number) => string;
  /** Less is worded as "<$0.01" or "under a minute", which would read badly with a sign. */
  least: number;
}

const UNITS = {
  usd: { format: formatUsd, least: 0.005 },
  count: { format: formatCount, least: 1 },
  tokens: { format: formatTokens, least: 1 },
  ms: { format: formatDuration, least: 30_000 },
} satisfies Record<string, Unit>;

function row({ name, a, b }: Contrast<number | null>, { format, least }: Unit): string[] {
  const cell = (value: number | null): string => (value === null ? '-' : format(value));
  const change = a === null || b === null ? 0 : b - a;
  const size = Math.abs(change);
  const sign = change > 0 ? '+' : '-';
  return [name, cell(a), cell(b), size < least ? '' : sign + format(size)];
}

function useOf(use: Comparison['files'][number]['a']): string {
  if (!use) return '-';
  const { edits, reads } = use;
  return edits > 0
    ? t('{edits, plural, one {# edit} other {# edits}}', { edits })
    : t('{reads, plural, one {# read} other {# reads}}', { reads });
}

function table(header: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const hidden = rows.length - MAX_ROWS;
  const shown = rows.slice(0, MAX_ROWS).map((cells) => cells.map(printable));
  return [
    '',
    ...renderTable({ header, rows: shown }, pageWidth()),
    ...(hidden > 0 ? [colors.dim(t('{hidden, number} more with --json', { hidden }))] : []),
  ];
}

function identity(label: string, { agent, sessionId, repo, models }: Comparison['a']): string[] {
  const facts = joinFacts(agentName(agent), repo, ...models.map(({ model }) => model));
  return [colors.bold(`${label}  ${printable(sessionId)}`), ...wrapped(printable(facts), '   ')];
}

export function comparisonText({
  a,
  b,
  figures,
  causes,
  flags,
  tools,
  files,
}: Comparison): string[] {
  const contrasts = (title: string, all: Contrast[], unit: Unit): string[] =>
    table(
      [title, 'A', 'B', t('Change')],
      all.map((contrast) => row(contrast, unit)),
    );
  return [
    ...identity('A', a),
    ...identity('B', b),
    ...table(
      [t('Figures'), 'A', 'B', t('Change')],
      figures.map((figure) => row(figure, UNITS[figure.unit])),
    ),
    ...contrasts(t('Where the money went'), causes, UNITS.usd),
    ...contrasts(t('Red flags'), flags, UNITS.count),
    ...contrasts(t('Tool calls'), tools, UNITS.count),
    ...table(
      [t('Files'), 'A', 'B'],
      files.map((file) => [file.name, useOf(file.a), useOf(file.b)]),
    ),
    '',
    colors.dim(ESTIMATE_NOTE),
  ];
}
