import type { RepoSummary } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { changeOf } from '../../format/metrics';
import {
  formatCompact,
  formatCount,
  formatPercent,
  people,
  plural,
  UNKNOWN,
} from '../../format/numbers';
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
        title={`${page.title} in ${repoLabel(original.name)}`}
        className={styles.figure}
      >
        {figureOf(original)}
      </PageLink>
    ),
  };
}

function sizeOf(size: number | null, unit: string): string {
  return size === null ? UNKNOWN : `${formatCompact(size)} ${unit}`;
}

const COLUMNS: Column<Repo>[] = [
  {
    header: 'Repository',
    meta: { kind: 'main' },
    cell: ({ row: { original: repo } }) => (
      <SessionsLink {...ROW_STOP} change={{ repo: repo.name }}>
        <RowTitle
          mark={<Swatch color={repo.color} />}
          title={repoLabel(repo.name)}
          detail={`${plural(repo.sessions, 'session')}, ${people(repo.people)}`}
        />
      </SessionsLink>
    ),
  },
  explained('Startup', PAGES.context, { needs: 'medium' }, (repo) =>
    sizeOf(repo.startupContext, 'tokens'),
  ),
  explained('Instructions', PAGES.context, { needs: 'wide' }, (repo) =>
    sizeOf(repo.instructionChars, 'chars'),
  ),
  explained('Cache hits', PAGES.context, { needs: 'medium' }, (repo) =>
    formatPercent(repo.cacheHitRate),
  ),
  explained('Red flags', PAGES.flags, { needs: 'medium' }, (repo) => formatCount(repo.flags)),
  {
    header: 'Share of spend',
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
  explained('Spend', PAGES.spend, { kind: 'total' }, (repo) => <Cost {...repo} />),
];

const COMPARED: Column<Repo>[] = [
  ...COLUMNS,
  {
    header: 'Change',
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
  const total = repos.reduce((sum, { usd }) => sum + (usd ?? 0), 0);
  const rows = repos.map((repo) => ({
    ...repo,
    color: colorOf(repo.name),
    unpricedRequests: usage?.find(({ name }) => name === repo.name)?.unpricedRequests,
    share: repo.usd === null || total === 0 ? null : repo.usd / total,
  }));
  return (
    <DataTable
      label="Repositories"
      columns={comparable ? COMPARED : COLUMNS}
      rows={rows}
      idOf={({ name }) => name}
    />
  );
}
