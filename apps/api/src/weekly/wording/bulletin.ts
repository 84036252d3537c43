import { type AnyReport, type Bulletin, repoLabel, topicLabel, TOPICS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { hygieneSections } from './hygiene-sections';
import { driverSections, earlierFixSections, fixSections, partsTable } from './money-sections';
import { figuresOf, footnoteOf, leadOf } from './opening';
import { weekLabel } from './phrases';
import { type Section, section } from './section';

export function topicOf(report: AnyReport): string {
  if (!('repo' in report)) return TOPICS.digest;
  return report.area ? TOPICS.area(report.repo, report.area) : TOPICS.repo(report.repo);
}

/** What happened, what to do about it, and only then the evidence. */
function sectionsOf(report: AnyReport): Section[] {
  if (report.sessions === 0) return [];
  const isDigest = 'repos' in report;
  return [
    ...driverSections(report),
    ...(isDigest
      ? section(t('By repository'), partsTable(t('Repository'), report.repos, report, repoLabel))
      : section(t('By area'), partsTable(t('Area'), report.areas, report))),
    ...fixSections(report),
    ...(isDigest ? [] : hygieneSections(report)),
    ...earlierFixSections(report),
  ];
}

function addressOf(report: AnyReport, dashboardUrl: string): string {
  const query = new URLSearchParams({ week: report.week.from });
  if ('repo' in report) query.set('repo', report.repo);
  if ('repo' in report && report.area) query.set('area', report.area);
  return `${dashboardUrl}/weekly/?${query.toString()}`;
}

export function bulletinOf(report: AnyReport, dashboardUrl: string): Bulletin {
  return {
    title: topicLabel(topicOf(report)),
    subtitle: t('Coding agents, {week}', { week: weekLabel(report.week) }),
    lead: leadOf(report),
    figures: figuresOf(report),
    sections: sectionsOf(report),
    link: { label: t('Open in Burnwhy'), url: addressOf(report, dashboardUrl) },
    footnote: footnoteOf(report),
  };
}
