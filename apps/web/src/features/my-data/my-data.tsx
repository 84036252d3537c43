'use client';

import { type Holdings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Loaded } from '../../ui/states';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import { retentionQuery } from '../sharing/api';
import { KeptTable } from '../sharing/kept-table';
import { EXPORT_ADDRESS, holdingsQuery } from './api';
import { DeleteMyData } from './delete-my-data';

export function MyData(): ReactNode {
  return (
    <SettingsPage section={SECTIONS.myData}>
      <Stored />
      <DeleteMyData />
    </SettingsPage>
  );
}

function summaryOf({ sessions, sharedSessions }: Holdings): string {
  return sharedSessions > 0
    ? t(
        '{sessions, plural, one {# session} other {# sessions}}, {sharedSessions, number} shared with the team.',
        { sessions, sharedSessions },
      )
    : t('{sessions, plural, one {# session} other {# sessions}}.', { sessions });
}

function Stored(): ReactNode {
  const holdings = useQuery(holdingsQuery);
  const retention = useQuery(retentionQuery);
  const summary = holdings.data ? summaryOf(holdings.data) : '';
  return (
    <Card
      title={t('What the server holds')}
      hint={t('{summary} The export has all that is stored about you, as JSON lines.', { summary })}
      action={
        <a href={EXPORT_ADDRESS} download className={buttonClass('outline')}>
          <Download size={14} /> {t('Export my data')}
        </a>
      }
      flush
    >
      <Loaded query={holdings} height={200}>
        {(own) => (
          <Loaded query={retention} height={200}>
            {(kept) => <KeptTable retention={kept} holdings={own} />}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}
