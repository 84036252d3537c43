import type { RepoContext } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Sparkline } from '../../charts/sparkline';
import { sessionCount } from '../../format/counts';
import { formatCompact } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped } from '../../ui/figures';
import { useShowAll } from '../../ui/show-all';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import styles from './context.module.css';
import { InstructionFiles } from './instruction-files';
import { DETAILS_ID, INSTRUCTIONS_COLOR, RepoDetails } from './repo-details';

const FIRST_ROWS = 10;

type Row = RepoContext['repos'][number] & { open: boolean };

const COLUMNS: Column<Row>[] = [
  {
    header: t('Repository'),
    meta: { kind: 'main' },
    cell: ({ row }) => <RepoLink {...row.original} />,
  },
  {
    header: t('Startup'),
    meta: { kind: 'number' },
    cell: ({ row: { original } }) => (
      <Trend
        values={original.buckets.map(({ startup }) => startup?.median ?? null)}
        overall={original.overall.startup?.median ?? null}
        color="var(--series-1)"
      />
    ),
  },
  {
    header: t('Instructions'),
    meta: { kind: 'number' },
    cell: ({ row: { original } }) => (
      <Trend
        values={original.buckets.map(({ instructionChars }) => instructionChars)}
        overall={original.overall.instructionChars}
        color={INSTRUCTIONS_COLOR}
      />
    ),
  },
];

/** Every repository's context, and beside the list the details of one. */
export function RepoContexts(): ReactNode {
  const [{ inspect }] = useView();
  const query = useQuery(queries.repoContext(useScope().filters));
  const repos = query.data?.repos ?? [];
  const open = repos.find(({ repo }) => repo === inspect) ?? repos[0];
  const { limit, toggle } = useShowAll('repo', repos.length, FIRST_ROWS);
  const rows = repos.slice(0, limit).map((one) => ({ ...one, open: one === open }));
  return (
    <div className={styles.repos}>
      <Card
        title={t('Repositories')}
        hint={t(
          'Medians: tokens in a session’s first request, and characters of always-on instructions.',
        )}
        action={toggle}
        flush
      >
        <Loaded query={query} height={480}>
          {() =>
            rows.length === 0 ? (
              <Empty title={t('No session started in a repository in this period')} />
            ) : (
              <DataTable
                label={t('Repositories')}
                columns={COLUMNS}
                rows={rows}
                idOf={({ repo }) => repo}
              />
            )
          }
        </Loaded>
      </Card>
      {open && <RepoDetails {...open} />}
      {open && <InstructionFiles {...open} />}
    </div>
  );
}

function RepoLink({ repo, overall, open }: Row): ReactNode {
  return (
    <ViewLink
      {...ROW_STOP}
      change={{ inspect: repo }}
      aria-current={open}
      className={styles.repo}
      // On a narrow screen the details are below the list.
      onClick={() => document.getElementById(DETAILS_ID)?.scrollIntoView({ block: 'nearest' })}
    >
      <Clipped title={repo}>{repoLabel(repo)}</Clipped>
      <small>{sessionCount(overall.sessions)}</small>
    </ViewLink>
  );
}

interface TrendProps {
  values: (number | null)[];
  overall: number | null;
  color: string;
}

function Trend({ values, overall, color }: TrendProps): ReactNode {
  return (
    <div className={styles.trend}>
      <Sparkline values={values} color={color} />
      <span>{formatCompact(overall)}</span>
    </div>
  );
}
