import { CHANNEL_NAMES, type Recipient, topicLabel, TOPICS } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import styles from '../settings/settings.module.css';
import { WithSubjects } from '../weekly/with-subjects';
import { channelQueries, useRemoveRecipient, useSendTest } from './api';
import { ChannelMark } from './channel-mark';
import { RecipientDialog } from './recipient-dialog';

type Row = Recipient & { isKnown: boolean };

const TEST_LABELS = {
  idle: t('Send a test'),
  pending: t('Send a test'),
  success: t('On its way'),
  error: t('Not sent'),
};

const COLUMNS: Column<Row>[] = [
  {
    header: t('Receives'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={<ChannelMark channel={original.channel} />}
        title={
          original.isKnown
            ? topicLabel(original.topic)
            : t('{topic} (merged or unlisted)', { topic: topicLabel(original.topic) })
        }
        detail={original.address}
      />
    ),
  },
  {
    header: tAs('channel', 'By'),
    meta: { needs: 'medium' },
    cell: ({ row }) => CHANNEL_NAMES[row.original.channel],
  },
  actionsColumn((recipient) => <Actions recipient={recipient} />),
];

export function Recipients(): ReactNode {
  const query = useQuery(channelQueries.recipients());
  return (
    <WithSubjects height={140}>
      {(subjects) => {
        const topics = [...subjects.map(({ topic }) => topic), TOPICS.alerts];
        return (
          <Card
            title={t('Recipients')}
            hint={t('Who gets each weekly report, the team digest and alerts.')}
            action={<RecipientDialog topics={topics} canMail={query.data?.mailFrom !== null} />}
            flush
          >
            <Loaded query={query} height={56}>
              {({ recipients }) => <RecipientTable recipients={recipients} topics={topics} />}
            </Loaded>
          </Card>
        );
      }}
    </WithSubjects>
  );
}

function RecipientTable(props: { recipients: Recipient[]; topics: string[] }): ReactNode {
  const { recipients, topics } = props;
  if (recipients.length === 0) {
    return (
      <p className={styles.none}>{t('Nobody yet. Reports are still kept in the dashboard.')}</p>
    );
  }
  const rows = recipients
    .map((recipient) => ({ ...recipient, isKnown: topics.includes(recipient.topic) }))
    .sort((left, right) => topics.indexOf(left.topic) - topics.indexOf(right.topic));
  return <DataTable label={t('Recipients')} columns={COLUMNS} rows={rows} idOf={({ id }) => id} />;
}

function Actions({ recipient: { id, address } }: { recipient: Recipient }): ReactNode {
  const test = useSendTest();
  const remove = useRemoveRecipient();
  return (
    <>
      <Button
        variant="quiet"
        title={test.error?.message ?? t('Its outcome appears under Deliveries')}
        disabled={test.isPending}
        onClick={() => test.mutate(id)}
        onBlur={() => test.reset()}
      >
        {TEST_LABELS[test.status]}
        <span className="visually-hidden"> {t('to {address}', { address })}</span>
      </Button>
      <Confirm
        verb={t('Remove')}
        label={t('Remove {name}', { name: address })}
        question={t('Remove {name}?', { name: address })}
        consequence={t('Nothing more is sent there, not even what is still being retried.')}
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(id)}
      />
    </>
  );
}
