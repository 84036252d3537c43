import { t, tAs } from '@burnwhy/messages';
import type { SessionReport } from '../reports/session-report';
import { formatCount, formatShare, formatUsd, joinFacts } from '../terminal/format';
import { labelled, pageWidth, wrapped } from '../terminal/layout';
import { colors } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { turnCount } from './counts';
import { flagLines } from './flag-lines';
import { ESTIMATE_NOTE, figuresOf, mainCauses, titleOf, whenOf } from './wording';

const BAR_WIDTH = 20;
const MAX_FLAGS = 6;

export function sessionText(report: SessionReport, timeZone: string): string[] {
  const sections = [
    heading(report, timeZone),
    labelled(figuresOf(report), 10),
    causes(report),
    largestResults(report),
    score(report),
    flags(report),
    recommendations(report),
    [colors.dim(ESTIMATE_NOTE)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function heading(report: SessionReport, timeZone: string): string[] {
  const { repo, branch } = report;
  const place = joinFacts(repo, branch && t('branch {branch}', { branch }));
  return [
    colors.bold(titleOf(report)),
    ...(place ? [place] : []),
    whenOf(report, timeZone),
  ].flatMap((line) => wrapped(line));
}

function causes(report: SessionReport): string[] {
  const whole = report.total.usd;
  if (!whole) return [];
  const rows = mainCauses(report).map(({ label, usd }) => [
    label,
    formatUsd(usd),
    formatShare(usd, whole),
    '█'.repeat(Math.max(0, Math.round((BAR_WIDTH * usd) / whole))),
  ]);
  const header = [t('Where the money went'), t('Cost'), tAs('portion', 'Share'), ''];
  return renderTable({ header, rows, textColumns: [0, 3] }, pageWidth());
}

function largestResults(report: SessionReport): string[] {
  if (report.largestResults.length === 0) return [];
  const rows = report.largestResults.map(({ tool, chars, requests, usd }) => [
    tool,
    formatCount(chars),
    requests === null ? t('unknown') : turnCount(requests),
    requests === null ? t('unknown') : formatUsd(usd),
  ]);
  const header = [t('Largest results'), t('Characters'), t('Carried for'), t('Cost')];
  return renderTable({ header, rows }, pageWidth());
}

function score({ score: { value, reading, deductions } }: SessionReport): string[] {
  return [
    ...wrapped(`${colors.bold(t('Efficiency {value}/100.', { value }))} ${reading}`),
    ...deductions.flatMap(({ points, reason }) => wrapped(reason, `${`-${points}`.padStart(5)}  `)),
  ];
}

function flags(report: SessionReport): string[] {
  if (report.flags.length === 0) return [t('No red flags.')];
  const hidden = report.flags.length - MAX_FLAGS;
  return [
    colors.bold(t('Red flags')),
    ...report.flags.slice(0, MAX_FLAGS).flatMap((flag) => flagLines(flag)),
    ...(hidden > 0
      ? wrapped(t('{hidden, number} more: burnwhy flags {id}', { hidden, id: report.sessionId }))
      : []),
  ];
}

function recommendations(report: SessionReport): string[] {
  if (report.recommendations.length === 0) return [];
  return [
    colors.bold(t('What to change')),
    ...report.recommendations.flatMap((advice, index) => wrapped(advice, `  ${index + 1}. `)),
  ];
}
