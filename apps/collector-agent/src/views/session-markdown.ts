import { SEVERITY_WORDS } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { markdownText as plain } from '@burnwhy/sessions';
import type { SessionReport } from '../reports/session-report';
import { formatShare, formatUsd, joinFacts } from '../terminal/format';
import { ESTIMATE_NOTE, figuresOf, mainCauses, titleOf, whenOf, whereOf } from './wording';

function table(header: string[], rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map(plain).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)];
}

/** For pasting into an issue. Like the records that it is made from, it holds no content. */
export function sessionMarkdown(report: SessionReport, timeZone: string): string[] {
  const { repo, branch, total, score } = report;
  const place: [string, string | null][] = [
    [t('Repository'), repo],
    [t('Branch'), branch],
  ];
  const causes = mainCauses(report).map(({ label, usd }) => [
    label,
    formatUsd(usd),
    formatShare(usd, total.usd ?? 0),
  ]);
  const blocks = [
    [`## ${plain(titleOf(report))}`],
    table(
      [t('Started'), whenOf(report, timeZone)],
      [...place.flatMap(([label, name]) => (name ? [[label, name]] : [])), ...figuresOf(report)],
    ),
    [`### ${t('Red flags')}`],
    report.flags.length > 0 ? report.flags.flatMap(flagItem) : [t('None.')],
    ...(causes.length > 0
      ? [
          [`### ${t('Where the money went')}`],
          table([t('Cause'), t('Cost'), tAs('portion', 'Share')], causes),
        ]
      : []),
    [`### ${t('Efficiency: {score}/100', { score: score.value })}`],
    [plain(score.reading)],
    score.deductions.map(({ points, reason }) => `- **−${points}** ${plain(reason)}`),
    [`_${ESTIMATE_NOTE}_`],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function flagItem(flag: SessionReport['flags'][number]): string[] {
  const facts = joinFacts(SEVERITY_WORDS[flag.severity], formatUsd(flag.usd), whereOf(flag));
  return [
    `- **${plain(flag.title)}** (${plain(facts)}). ${plain(flag.summary)}`,
    `  ${plain(flag.advice)}`,
  ];
}
