import { t } from '@burnwhy/messages';
import { fenced, inert, markdownText } from '@burnwhy/sessions';
import type { Finding } from '../recommend/finding';
import { wrapped } from '../terminal/layout';
import { colors, printable } from '../terminal/output';

const INDENT = '  ';

export function findingText(finding: Finding, place: number): string[] {
  const paragraph = (text: string): string[] => wrapped(printable(text), INDENT);
  return [
    colors.bold(printable(`${place + 1}. ${finding.title}`)),
    colors.dim(t('Problem')),
    ...paragraph(finding.problem),
    colors.dim(t('Evidence')),
    ...finding.evidence.flatMap((line) => wrapped(printable(line), `${INDENT}- `)),
    colors.dim(t('Recommendation')),
    ...paragraph(finding.recommendation),
    colors.dim(t('Task for the agent')),
    // Not wrapped, since it is there to be copied.
    ...inert(finding.task)
      .split('\n')
      .map((line) => line && INDENT + line),
    '',
  ];
}

export function findingMarkdown(finding: Finding): string[] {
  const blocks = [
    `## ${markdownText(finding.title)}`,
    `### ${t('Problem')}`,
    markdownText(finding.problem),
    `### ${t('Evidence')}`,
    finding.evidence.map((line) => `- ${markdownText(line)}`).join('\n'),
    `### ${t('Recommendation')}`,
    markdownText(finding.recommendation),
    `### ${t('Task for the agent')}`,
    fenced(finding.task),
  ];
  return blocks.flatMap((block) => [block, '']);
}
