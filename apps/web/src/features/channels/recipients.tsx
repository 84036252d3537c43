import { CHANNEL_NAMES, type Recipient, topicLabel, TOPICS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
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
  idle: 'Send a test',
  pending: 'Send a test',
  success: 'On its way',
  error: 'Not sent',
};

const COLUMNS: Column<Row>[] = [
  {
    header: 'Receives',
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={<ChannelMark channel={original.channel} />}
        title={`${topicLabel(original.topic)}${original.isKnown ? '' : ' (merged or unlisted)'}`}
        detail={original.address}
      />
    ),
  },
  {
    header: 'By',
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
            title="Recipients"
            hint="Who gets each weekly report, the team digest and alerts."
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
    return <p className={styles.none}>Nobody yet. Reports are still kept in the dashboard.</p>;
  }
  const rows = recipients
    .map((recipient) => ({ ...recipient, isKnown: topics.includes(recipient.topic) }))
    .sort((left, right) => topics.indexOf(left.topic) - topics.indexOf(right.topic));
  return <DataTable label="Recipients" columns={COLUMNS} rows={rows} idOf={({ id }) => id} />;
}

function Actions({ recipient: { id, address } }: { recipient: Recipient }): ReactNode {
  const test = useSendTest();
  const remove = useRemoveRecipient();
  return (
    <>
      <Button
        variant="quiet"
        title={test.error?.message ?? 'Its outcome appears under Deliveries'}
        disabled={test.isPending}
        onClick={() => test.mutate(id)}
        onBlur={() => test.reset()}
      >
        {TEST_LABELS[test.status]}
        <span className="visually-hidden"> to {address}</span>
      </Button>
      <Confirm
        verb={t('Remove')}
        label={t('Remove {name}', { name: address })}
        question={t('Remove {name}?', { name: address })}
        consequence="Nothing more is sent there, not even what is still being retried."
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(id)}
      />
    </>
  );
}
