import { type Delivery } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Moment } from '../../ui/figures';
import { Pager, PastTheEnd } from '../../ui/pager';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { useView } from '../../view/use-view';
import { actionsColumn } from '../settings/row-actions';
import settings from '../settings/settings.module.css';
import { channelQueries, useRetryDelivery } from './api';
import { ChannelMark } from './channel-mark';
import styles from './deliveries.module.css';

const PAGE_SIZE = 10;
const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 15_000;

const STATES: Record<Delivery['state'], string> = {
  sending: t('Sending'),
  retrying: t('Will retry'),
  failed: t('Failed'),
  delivered: t('Delivered'),
};

const COLUMNS: Column<Delivery>[] = [
  {
    header: t('Message'),
    meta: { kind: 'main' },
    cell: ({ row }) => <Message {...row.original} />,
  },
  {
    header: t('Made'),
    meta: { needs: 'medium' },
    cell: ({ row }) => <Moment at={row.original.createdAt} />,
  },
  {
    header: t('State'),
    cell: ({ row: { original } }) => (
      <span className={styles.state} data-state={original.state}>
        {STATES[original.state]}
      </span>
    ),
  },
  actionsColumn(({ id, state }) => ['retrying', 'failed'].includes(state) && <Retry id={id} />),
];

export function Deliveries(): ReactNode {
  const [{ page }] = useView();
  const query = useQuery({
    ...channelQueries.deliveries({ limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE }),
    refetchInterval: ({ state: { data } }) =>
      data?.deliveries.some(({ state }) => state === 'sending') ? BUSY_POLL_MS : IDLE_POLL_MS,
  });
  return (
    <Card
      title={t('Deliveries')}
      hint={t('The last 30 days. One that fails is retried for about two days.')}
      flush
    >
      <Loaded query={query} height={56}>
        {({ deliveries, total }) => {
          if (total === 0) return <p className={settings.none}>{t('Nothing has been sent.')}</p>;
          if (deliveries.length === 0) return <PastTheEnd />;
          return (
            <>
              <DataTable
                label={t('Deliveries')}
                columns={COLUMNS}
                rows={deliveries}
                idOf={({ id }) => id}
              />
              {total > PAGE_SIZE && <Pager size={PAGE_SIZE} total={total} />}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

function Message({
  subject,
  recipient,
  state,
  error,
  attempts,
  nextAttemptAt,
}: Delivery): ReactNode {
  const { channel, address } = recipient;
  return (
    <>
      <RowTitle mark={<ChannelMark channel={channel} />} title={subject} detail={address} />
      {error && (
        <p className={styles.fault}>
          {error}{' '}
          <span>
            {state === 'retrying' && nextAttemptAt
              ? rich('{attempts, plural, one {# attempt} other {# attempts}}. Next: {moment}', {
                  attempts,
                  moment: <Moment at={nextAttemptAt} />,
                })
              : t('{attempts, plural, one {# attempt} other {# attempts}}', { attempts })}
          </span>
        </p>
      )}
    </>
  );
}

function Retry({ id }: { id: string }): ReactNode {
  const retry = useRetryDelivery();
  return (
    <Button
      variant="quiet"
      title={retry.error?.message}
      disabled={retry.isPending}
      onClick={() => retry.mutate(id)}
    >
      {retry.isError ? t('Not retried') : t('Retry now')}
    </Button>
  );
}
