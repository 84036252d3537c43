import { type RepoSummary, sumOf } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { tokenCount } from '../../format/counts';
import { changeOf } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent, UNKNOWN } from '../../format/numbers';
import { type PageInfo, PAGES } from '../../frame/pages';
import { repoLabel } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { ROW_STOP } from '../../keyboard/rows';
import { type Column, DataTable } from '../../ui/data-table';
import { Cost, Delta, Swatch } from '../../ui/figures';
import { RowTitle } from '../../ui/row-title';
import { PageLink, SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import styles from './repo-table.module.css';

type Repo = RepoSummary['repos'][number] & {
  color: string;
  share: number | null;
  unpricedRequests?: number;
};

/** A column of figures, each of which opens the page that explains it for its repository. */
function explained(
  header: string,
  page: PageInfo,
  meta: Column<Repo>['meta'],
  figureOf: (repo: Repo) => ReactNode,
): Column<Repo> {
  return {
    header,
    meta: { kind: 'number', ...meta },
    cell: ({ row: { original } }) => (
      <PageLink
        path={page.path}
        change={{ repo: original.name }}
        title={t('{page} in {repo}', { page: page.title, repo: repoLabel(original.name) })}
        className={styles.figure}
      >
        {figureOf(original)}
      </PageLink>
    ),
  };
}

const COLUMNS: Column<Repo>[] = [
  {
    header: t('Repository'),
    meta: { kind: 'main' },
    cell: ({ row: { original: repo } }) => (
      <SessionsLink {...ROW_STOP} change={{ repo: repo.name }}>
        <RowTitle
          mark={<Swatch color={repo.color} />}
          title={repoLabel(repo.name)}
          detail={t(
            '{sessions, plural, one {# session} other {# sessions}}, {people, plural, one {# person} other {# people}}',
            { sessions: repo.sessions, people: repo.people },
          )}
        />
      </SessionsLink>
    ),
  },
  explained(t('Startup'), PAGES.context, { needs: 'medium' }, ({ startupContext }) =>
    startupContext === null ? UNKNOWN : tokenCount(startupContext),
  ),
  explained(t('Instructions'), PAGES.context, { needs: 'wide' }, ({ instructionChars }) =>
    instructionChars === null
      ? UNKNOWN
      : t('{amount} chars', { amount: formatCompact(instructionChars) }),
  ),
  explained(t('Cache hits'), PAGES.context, { needs: 'medium' }, (repo) =>
    formatPercent(repo.cacheHitRate),
  ),
  explained(t('Red flags'), PAGES.flags, { needs: 'medium' }, (repo) => formatCount(repo.flags)),
  {
    header: t('Share of spend'),
    meta: { kind: 'number', needs: 'wide' },
    cell: ({
      row: {
        original: { share, color },
      },
    }) => (
      <span className={styles.share}>
        <span className={styles.track}>
          <span style={{ width: `${(share ?? 0) * 100}%`, background: color }} />
        </span>
        {formatPercent(share)}
      </span>
    ),
  },
  explained(t('Spend'), PAGES.spend, { kind: 'total' }, (repo) => <Cost {...repo} />),
];

const COMPARED: Column<Repo>[] = [
  ...COLUMNS,
  {
    header: tAs('difference', 'Change'),
    meta: { kind: 'number' },
    cell: ({ row: { original } }) => (
      <Delta change={changeOf(original.usd, original.previousUsd)} good="down" />
    ),
  },
];

export function RepoTable({ repos }: RepoSummary): ReactNode {
  const { filters, comparable } = useScope();
  const usage = useQuery(queries.breakdown({ ...filters, by: 'repo' })).data?.rows;
  const colorOf = useColors(
    'repo',
    repos.map(({ name }) => name),
  );
  const total = sumOf(repos, ({ usd }) => usd ?? 0);
  const rows = repos.map((repo) => ({
    ...repo,
    color: colorOf(repo.name),
    unpricedRequests: usage?.find(({ name }) => name === repo.name)?.unpricedRequests,
    share: repo.usd === null || total === 0 ? null : repo.usd / total,
  }));
  return (
    <DataTable
      label={t('Repositories')}
      columns={comparable ? COMPARED : COLUMNS}
      rows={rows}
      idOf={({ name }) => name}
    />
  );
}
