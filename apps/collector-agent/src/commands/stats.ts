import { describeEstimate, NO_REPO } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize';
import { History } from '../history/history';
import { ownFolders } from '../machine/folders';
import { findStores } from '../machine/stores';
import { dayFilter, type DayOptions } from '../reports/days';
import type { Grouping } from '../reports/grouping';
import { rowOf, rowsBy, usageReport, type LocalFact, type Row } from '../reports/usage-report';
import { formatCount, formatTokens, formatUsd } from '../terminal/format';
import { pageWidth, wrapped } from '../terminal/layout';
import { colors, print, printJson } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { sessionCount } from '../views/counts';
import { ESTIMATE_NOTE, nothingFound } from '../views/wording';

export interface StatsOptions extends DayOptions {
  by?: Grouping;
  timezone?: string;
  json?: boolean;
}

const HEADINGS: Record<Grouping, string> = {
  day: t('Day'),
  repo: t('Repository'),
  model: t('Model'),
  agent: t('Agent'),
};

export function stats({ by, timezone, json, ...days }: StatsOptions): void {
  const covers = dayFilter(days);
  const history = new History(ownFolders(), findStores(), { timeZone: timezone });
  const facts = history.sessions.flatMap((local) =>
    history
      .usageOf(local)
      .filter(({ day }) => covers(day))
      .map((fact) => ({ ...fact, session: local.session.key })),
  );

  if (json) printJson({ ...usageReport(facts), ...(by && { by, rows: rowsBy(by, facts) }) });
  else if (history.sessions.length === 0) print(...nothingFound(history.stores));
  else if (facts.length === 0) print(t('No usage on those days.'));
  else print(...table(by ?? 'model', facts), '', ...notes(facts, history.timeZone));
}

function table(by: Grouping, facts: LocalFact[]): string[] {
  const labelOf = ({ name }: Row): string => {
    if (by === 'repo' && name === NO_REPO) return t('(no repository)');
    return by === 'agent' ? agentName(name) : name;
  };
  const cellsOf = (row: Row): string[] => [
    labelOf(row),
    formatCount(row.requests),
    ...[row.input, row.output, row.cacheRead, row.cacheWrite].map(formatTokens),
    formatUsd(row.usd),
  ];
  return renderTable(
    {
      header: [
        HEADINGS[by],
        t('Requests'),
        t('Input'),
        t('Output'),
        t('Cached'),
        t('Written'),
        t('Cost'),
      ],
      rows: rowsBy(by, facts).map(cellsOf),
      footer: cellsOf(rowOf(t('Total'), facts)),
    },
    pageWidth(),
  );
}

function notes(facts: LocalFact[], timeZone: string): string[] {
  const { sessions, unpricedRequests } = rowOf(t('Total'), facts);
  const unpriced = rowsBy('model', facts).filter((row) => row.unpricedRequests > 0);
  const names = unpriced.map(({ name }) => name).join(', ');
  const leftOut = t(
    'Cost leaves out {unpricedRequests, plural, one {# unpriced request} other {# unpriced requests}}: {names}',
    { unpricedRequests, names },
  );
  const estimates = rowsBy('agent', facts).flatMap(({ name, estimated }) =>
    estimated ? wrapped(`${agentName(name)}: ${describeEstimate(estimated, formatTokens)}`) : [],
  );
  return [
    ...estimates,
    ...(unpriced.length > 0 ? wrapped(colors.yellow(leftOut)) : []),
    colors.dim(
      t('{sessions}, with days in {timeZone}.', { sessions: sessionCount(sessions), timeZone }),
    ),
    colors.dim(ESTIMATE_NOTE),
  ];
}
