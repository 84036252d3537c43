import { UNNAMED, type VersionSpend } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { cacheHitRate } from '../../format/metrics';
import { formatPercent, formatUsdEach } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Cost } from '../../ui/figures';
import { RowTitle } from '../../ui/row-title';
import { useShowAll } from '../../ui/show-all';
import { Empty, Loaded } from '../../ui/states';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';

type Version = VersionSpend['rows'][number];

const LEADING_VERSIONS = 7;

function usdPerRequest({ usd, requests, unpricedRequests }: Version): number | null {
  return usd !== null && requests > unpricedRequests ? usd / (requests - unpricedRequests) : null;
}

const COLUMNS: Column<Version>[] = [
  {
    header: t('Version'),
    meta: { kind: 'main' },
    cell: ({
      row: {
        original: { agent, clientVersion },
      },
    }) => (
      <SessionsLink {...ROW_STOP} change={{ agent, clientVersion: clientVersion ?? UNNAMED }}>
        <RowTitle
          mark={<AgentMark id={agent} />}
          title={clientVersion ?? t('Unknown')}
          detail={agentName(agent)}
        />
      </SessionsLink>
    ),
  },
  {
    header: t('Cache hits'),
    meta: { kind: 'number' },
    cell: ({ row }) => formatPercent(cacheHitRate(row.original)),
  },
  {
    header: t('Per request'),
    meta: { kind: 'number' },
    cell: ({ row }) => formatUsdEach(usdPerRequest(row.original)),
  },
  { header: t('Cost'), meta: { kind: 'total' }, cell: ({ row }) => <Cost {...row.original} /> },
];

export function VersionsCard(): ReactNode {
  const query = useQuery({
    ...queries.versions(useScope().filters),
    select: ({ rows }) => rows.filter(({ sessions }) => sessions > 0),
  });
  const { limit, toggle } = useShowAll('version', query.data?.length ?? 0, LEADING_VERSIONS);
  return (
    <Card
      title={t('Cost by client version')}
      hint={t('An update can change what the same work costs.')}
      action={toggle}
      flush
    >
      <Loaded query={query} height={440}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty title={t('No usage in this period')} />
          ) : (
            <DataTable
              label={t('Client versions')}
              columns={COLUMNS}
              rows={rows.slice(0, limit)}
              idOf={({ agent, clientVersion }) => JSON.stringify([agent, clientVersion])}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
