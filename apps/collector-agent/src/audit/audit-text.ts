import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { formatCount } from '../terminal/format';
import { pageWidth, wrapped } from '../terminal/layout';
import { colors, printable } from '../terminal/output';
import { renderTable } from '../terminal/table';
import type { AgentAudit, AuditedFile, AuditReport } from './audit-report';
import { aboutTokens, estimateTokens } from './estimate';

/** Of the files that are not always on. Every always-on file is listed. */
const MAX_ROWS = 8;

const LOADS: Record<AuditedFile['load'], string> = {
  always: t('always'),
  conditional: t('conditional'),
  'on-demand': t('on-demand'),
};

export function auditText({ agents, charsPerToken, maxTokens }: AuditReport): string[] {
  const shown = agents.filter(({ files, advice }) => files.length + advice.length > 0);
  const others = agents.filter((agent) => !shown.includes(agent)).map(({ name }) => name);
  return [
    ...shown.flatMap((agent) => [...agentLines(agent, maxTokens), '']),
    ...(others.length > 0
      ? [...wrapped(t('No instruction files for {agents}.', { agents: listed(others) })), '']
      : []),
    colors.dim(
      t('Tokens are an estimate: one for every {charsPerToken} characters.', { charsPerToken }),
    ),
  ];
}

function agentLines(agent: AgentAudit, maxTokens: number | null): string[] {
  const advice = agent.advice.flatMap((text, index) => wrapped(printable(text), `${index + 1}. `));
  return [
    `${colors.bold(agent.name)}: ${headlineOf(agent, maxTokens)}`,
    ...(agent.files.length > 0 ? ['', ...tableOf(agent)] : []),
    ...(advice.length > 0 ? ['', ...advice] : []),
  ];
}

function headlineOf(
  { files, alwaysOnChars, overLimit }: AgentAudit,
  maxTokens: number | null,
): string {
  if (files.length === 0) return t('no instruction files');
  const tokens = aboutTokens(alwaysOnChars);
  if (maxTokens === null) return t('{tokens} always on', { tokens });
  return overLimit
    ? colors.red(
        t('{tokens} always on, over the limit of {maxTokens, number}', { tokens, maxTokens }),
      )
    : t('{tokens} always on, within the limit of {maxTokens, number}', { tokens, maxTokens });
}

function row(name: string, load: AuditedFile['load'] | null, chars: number): string[] {
  return [
    name,
    load ? LOADS[load] : '',
    formatCount(chars),
    `~${formatCount(estimateTokens(chars))}`,
  ];
}

function fileRow({ path, load, chars, importedBy, cutChars }: AuditedFile): string[] {
  const notes = [importedBy !== null && t('(imported)'), cutChars > 0 && t('(cut)')];
  return row([printable(path), ...notes].filter(Boolean).join(' '), load, chars);
}

function sumOf(files: readonly AuditedFile[], field: 'chars' | 'alwaysOnChars'): number {
  return files.reduce((sum, file) => sum + file[field], 0);
}

function tableOf({ files, alwaysOnChars }: AgentAudit): string[] {
  const announced = files.filter((file) => file.load !== 'always' && file.alwaysOnChars > 0);
  const announcements = t(
    'names and descriptions of {count, plural, one {# file} other {# files}}',
    { count: announced.length },
  );
  const shortlist = (wanted: AuditedFile['load']): string[][] => {
    const all = files.filter(({ load }) => load === wanted);
    const rest = all.slice(MAX_ROWS);
    const more = row(
      t('and {count, number} more (see --json)', { count: rest.length }),
      wanted,
      sumOf(rest, 'chars'),
    );
    return [...all.slice(0, MAX_ROWS).map(fileRow), ...(rest.length > 0 ? [more] : [])];
  };
  const rows = [
    ...files.filter(({ load }) => load === 'always').map(fileRow),
    ...(announced.length > 0
      ? [row(announcements, 'always', sumOf(announced, 'alwaysOnChars'))]
      : []),
    ...shortlist('conditional'),
    ...shortlist('on-demand'),
  ];
  const header = [t('File'), t('Loads'), t('Chars'), t('Tokens')];
  const footer = row(t('Total always on'), null, alwaysOnChars);
  return renderTable({ header, rows, footer, textColumns: [0, 1] }, pageWidth());
}
