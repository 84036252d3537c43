'use client';

import { type AuditEvent, auditPageSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { report } from '../../api/query';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Moment } from '../../ui/figures';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { useView } from '../../view/use-view';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import styles from './audit.module.css';

const PAGE_SIZE = 25;

const COLUMNS: Column<AuditEvent>[] = [
  {
    header: t('What, and by whom'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <span className={styles.event}>
        {original.summary}
        <small>
          {original.actor ?? t('The server or its command line')} · {original.action}
        </small>
      </span>
    ),
  },
  { header: t('When'), cell: ({ row }) => <Moment at={row.original.at} /> },
];

export function AuditSettings(): ReactNode {
  return (
    <SettingsPage section={SECTIONS.audit}>
      <Card
        title={t('Audit log')}
        hint={t('Changes of settings, people and tokens, and deletions.')}
        flush
      >
        <Events />
      </Card>
    </SettingsPage>
  );
}

function Events(): ReactNode {
  const [{ page }] = useView();
  const paging = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  const query = useQuery(report('/audit', auditPageSchema, paging));
  return (
    <Loaded query={query} height={400}>
      {({ events, total }) => {
        if (total === 0)
          return <Empty icon={ScrollText} title={t('Nothing has been changed yet')} />;
        if (events.length === 0) return <PastTheEnd />;
        return (
          <>
            <DataTable
              label={t('Audit log')}
              columns={COLUMNS}
              rows={events}
              idOf={({ id }) => String(id)}
            />
            <Pager size={PAGE_SIZE} total={total} />
          </>
        );
      }}
    </Loaded>
  );
}
