import { groupBy } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { LISTED_DIALECTS } from '@burnwhy/normalize';
import { ownFolders, type Folders } from '../machine/folders';
import { statusReport, type AgentStatus, type StatusReport } from '../reports/status-report';
import { describePattern } from '../shipping/policy-changes';
import { describeFaults } from '../sources/faults';
import { quarantineFile } from '../state/quarantine';
import { wrapped } from '../terminal/layout';
import { colors, print, printable, printJson } from '../terminal/output';
import { padded } from '../terminal/width';
import { recordCount, transcriptCount } from '../views/counts';
import { teamLimits } from '../views/sharing-text';
import { lookedIn } from '../views/wording';

const LABEL_WIDTH = 13;
const MAX_LISTED_FILES = 5;
const MAX_LISTED_CHANGES = 10;

export async function status({ json }: { json?: boolean }): Promise<void> {
  const folders = ownFolders();
  const report = await statusReport(folders);
  if (json) {
    printJson(report);
    return;
  }
  const found = report.agents.filter(({ sources, unreadable }) => sources + unreadable.length > 0);
  const absent = LISTED_DIALECTS.filter(({ id }) => !found.some((agent) => agent.id === id));
  const names = absent.map(({ name }) => name).join(', ');
  // Where it looked matters most when it found nothing.
  const where = found.length > 0 ? t('--json says where it looked.') : lookedIn(report.agents);
  const agents = [
    ...found.flatMap((agent) => agentLines(agent, report, folders)),
    ...block(t('Not found'), absent.length > 0 ? [`${names}. ${where}`] : []),
  ];
  print(...connectionLines(report), ...sharingLines(report), ...policyLines(report), '', ...agents);
}

function line(label: string, text: string, style = (plain: string): string => plain): string {
  return colors.bold(padded(label, LABEL_WIDTH)) + style(printable(text));
}

function connectionLines(report: StatusReport): string[] {
  const { server, email, running, lastShippedAt, problem } = report;
  if (server === null) {
    return [line(t('Server'), t('not connected; run: burnwhy connect URL'))];
  }
  const last = lastShippedAt
    ? t('last shipped {lastShippedAt}', { lastShippedAt })
    : t('nothing shipped yet');
  return [
    line(t('Server'), email ? t('{server} as {email}', { server, email }) : server),
    line(t('Shipper'), `${running ? t('running') : t('not running')}; ${last}`),
    ...(problem ? [line(t('Held up'), problem, colors.red)] : []),
  ];
}

function block(label: string, paragraphs: readonly string[]): string[] {
  return paragraphs
    .flatMap((text) => wrapped(printable(text), ' '.repeat(LABEL_WIDTH)))
    .map((text, index) => line(index === 0 ? label : '', text.slice(LABEL_WIDTH)));
}

function sharingLines({ paused, sharing }: StatusReport): string[] {
  const { level, repos, team, withheld, shared, erasable } = sharing;

  const levels = Array.from(
    groupBy(
      repos.filter(({ repo }) => repo !== null),
      (repo) => repo.level,
    ),
    ([name, group]) =>
      t('{count, plural, one {# repository} other {# repositories}} at {level}', {
        count: group.length,
        level: name,
      }),
  );
  const kept = t('{records} in {transcripts}; "burnwhy config get" says why', {
    records: recordCount(withheld.records),
    transcripts: transcriptCount(withheld.transcripts),
  });
  const excess = t(
    'The server holds more of {count, plural, one {# repository} other {# repositories}} than is now allowed; see "burnwhy erase"',
    { count: erasable.length },
  );
  return [
    ...(paused
      ? [line(t('Paused'), t('nothing is sent until "burnwhy resume"'), colors.yellow)]
      : []),
    ...block(t('Sharing'), [
      [t('{level} by default', { level }), ...levels].join('; '),
      ...teamLimits(team),
    ]),
    ...block(t('Withheld'), withheld.records > 0 ? [kept] : []),
    ...block(t('Shared'), shared),
    ...block(t('Erasable'), erasable.length > 0 ? [excess] : []),
  ];
}

/** Even a rule's name tells the server something of the text, so every pattern is on show. */
function policyLines({ customRules, policyChanges }: StatusReport): string[] {
  const patterns = customRules.flatMap((rule) => [
    `${rule.name}: ${describePattern(rule)}`,
    ...(rule.fault === null ? [] : [t('Not applied: it {fault}.', { fault: rule.fault })]),
  ]);
  const changes = policyChanges
    .slice(-MAX_LISTED_CHANGES)
    .map(({ noticedAt, change }) => `${noticedAt.slice(0, 10)} ${change}`);
  const unlisted = policyChanges.length - changes.length;
  if (unlisted > 0) {
    changes.unshift(
      t('{unlisted, plural, one {# earlier change} other {# earlier changes}}; --json lists all', {
        unlisted,
      }),
    );
  }
  if (patterns.length > 0)
    patterns.unshift(t('The server learns which of these match, and never the text:'));
  return [...block(t('Patterns'), patterns), ...block(t('Policy'), changes)];
}

function agentLines(agent: AgentStatus, { connected }: StatusReport, folders: Folders): string[] {
  const faults = describeFaults(agent);
  const files = [
    ...agent.unreadable.map(({ path, reason }) =>
      reason.includes(path) ? reason : `${path}: ${reason}`,
    ),
    ...agent.damaged,
  ];
  const unlisted = files.length - MAX_LISTED_FILES;
  const rejected = t('{records} rejected by the server', {
    records: recordCount(agent.rejectedRecords),
  });
  return [
    line(agent.name, headlineOf(agent, connected)),
    ...agent.locations.map((path) => line('', path, colors.dim)),
    ...(faults ? [line('', t('Skipped {faults}', { faults }), colors.yellow)] : []),
    ...files.slice(0, MAX_LISTED_FILES).map((file) => line('', `  ${file}`)),
    ...(unlisted > 0
      ? [line('', `  ${t('and {unlisted, number} more; --json lists all', { unlisted })}`)]
      : []),
    ...(agent.rejectedRecords > 0
      ? [line('', `${rejected}: ${quarantineFile(folders)}`, colors.yellow)]
      : []),
  ];
}

function headlineOf({ sources, pendingSources }: AgentStatus, connected: boolean): string {
  if (sources === 0) return t('no transcripts in');
  const found = transcriptCount(sources);
  if (!connected) return found;
  return t('{found}, {pendingSources, plural, =0 {none} other {#}} waiting', {
    found,
    pendingSources,
  });
}
