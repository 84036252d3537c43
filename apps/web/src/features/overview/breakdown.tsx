import { type Dimension, type SpendBreakdown, sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { MAX_SERIES } from '../../charts/spend-bars';
import { sessionCount } from '../../format/counts';
import { changeOf } from '../../format/metrics';
import { AgentMark } from '../../identity/agent-mark';
import { labelOf } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { ROW_STOP } from '../../keyboard/rows';
import { BarList, BarRow } from '../../ui/bar-list';
import { Card } from '../../ui/card';
import { Clipped, Cost, Delta, Swatch } from '../../ui/figures';
import { useShowAll } from '../../ui/show-all';
import { Empty, Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useScope } from '../../view/use-view';

export function Breakdown({ by, title }: { by: Dimension; title: string }): ReactNode {
  const query = useQuery(queries.breakdown({ ...useScope().filters, by }));
  const { limit, toggle } = useShowAll(by, query.data?.rows.length ?? 0, MAX_SERIES);
  return (
    <Card title={title} action={toggle} flush>
      <Loaded query={query} height={by === 'agent' ? 98 : 236}>
        {({ rows }) => <Rows by={by} rows={rows} limit={limit} />}
      </Loaded>
    </Card>
  );
}

function Rows({ by, rows, limit }: SpendBreakdown & { by: Dimension; limit: number }): ReactNode {
  const { comparable } = useScope();
  const colorOf = useColors(
    by,
    rows.map(({ name }) => name),
  );
  const total = sumOf(rows, ({ usd }) => usd ?? 0);
  if (rows.length === 0) return <Empty title={t('No usage in this period')} />;
  return (
    <BarList>
      {rows.slice(0, limit).map(({ name, sessions, previousUsd, usd, unpricedRequests }) => (
        <ViewLink key={name} {...ROW_STOP} change={{ [by]: name }}>
          <BarRow
            mark={by === 'agent' ? <AgentMark id={name} /> : <Swatch color={colorOf(name)} />}
            label={<Clipped title={name}>{labelOf(by, name)}</Clipped>}
            detail={sessionCount(sessions)}
            bar={{ share: usd ? usd / total : 0, color: colorOf(name) }}
            value={<Cost usd={usd} unpricedRequests={unpricedRequests} />}
            delta={comparable && <Delta change={changeOf(usd, previousUsd)} good="down" />}
          />
        </ViewLink>
      ))}
    </BarList>
  );
}
