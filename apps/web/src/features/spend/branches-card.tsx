import { type BranchSpend, NO_REPO, UNNAMED } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { formatCount } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Cost } from '../../ui/figures';
import { Pager, PastTheEnd } from '../../ui/pager';
import { RowTitle } from '../../ui/row-title';
import { Empty, Loaded } from '../../ui/states';
import { SessionsLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';

const PAGE_SIZE = 6;

const COLUMNS: Column<BranchSpend['rows'][number]>[] = [
  {
    header: t('Branch'),
    meta: { kind: 'main' },
    cell: ({
      row: {
        original: { repo, branch },
      },
    }) => (
      <SessionsLink {...ROW_STOP} change={{ repo: repo ?? NO_REPO, branch: branch ?? UNNAMED }}>
        <RowTitle
          mark={<GitBranch size={14} />}
          title={branch ?? t('No branch')}
          detail={repoLabel(repo)}
        />
      </SessionsLink>
    ),
  },
  {
    header: t('Sessions'),
    meta: { kind: 'number' },
    cell: ({ row }) => formatCount(row.original.sessions),
  },
  { header: t('Cost'), meta: { kind: 'total' }, cell: ({ row }) => <Cost {...row.original} /> },
];

export function BranchesCard(): ReactNode {
  const [{ page }] = useView();
  const paging = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  const query = useQuery(queries.branches({ ...useScope().filters, ...paging }));
  return (
    <Card title={t('Cost by branch')} hint={t('What each piece of work took.')} flush>
      <Loaded query={query} height={440}>
        {({ rows, total }) => {
          if (total === 0 && page === 1) return <Empty title={t('No usage in this period')} />;
          if (rows.length === 0) return <PastTheEnd />;
          return (
            <>
              <DataTable
                label={t('Branches')}
                columns={COLUMNS}
                rows={rows}
                idOf={({ repo, branch }) => JSON.stringify([repo, branch])}
              />
              {total > PAGE_SIZE && <Pager size={PAGE_SIZE} total={total} />}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
