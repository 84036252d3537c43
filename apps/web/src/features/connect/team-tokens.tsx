import type { Day, TeamToken } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { FileText, Laptop } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatDay } from '../../format/dates';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import styles from '../settings/settings.module.css';
import { useTeamTokens } from './api';
import { Revoke, SCOPES } from './token-parts';

const TITLE = t('Everyone else’s');

const COLUMNS: Column<TeamToken>[] = [
  {
    header: t('Name'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={original.scope === 'ship' ? <Laptop size={16} /> : <FileText size={16} />}
        title={original.name}
        detail={original.email}
      />
    ),
  },
  {
    header: t('Can'),
    meta: { needs: 'medium' },
    cell: ({ row }) => SCOPES[row.original.scope].label,
  },
  { header: t('Last seen'), cell: ({ row }) => <LastSeen day={row.original.lastUsedOn} /> },
  actionsColumn((token) => <Revoke token={token} route="team-tokens" />),
];

export function TeamTokens(): ReactNode {
  const { viewer } = useTeam();
  const query = useTeamTokens();
  return (
    <Card
      title={TITLE}
      hint={t('Admins see the day that a token was last used, and nothing of what it sent.')}
      flush
    >
      <Loaded query={query} height={84}>
        {({ tokens }) => {
          const rows = tokens
            .filter(({ email }) => email !== viewer.email)
            .sort((one, other) => one.email.localeCompare(other.email));
          if (rows.length === 0)
            return <p className={styles.none}>{t('Nobody else has a device or token.')}</p>;
          return <DataTable label={TITLE} columns={COLUMNS} rows={rows} idOf={({ id }) => id} />;
        }}
      </Loaded>
    </Card>
  );
}

function LastSeen({ day }: { day: Day | null }): ReactNode {
  const { today } = useTeam().status;
  if (day === null) return t('Never');
  return day === today ? t('Today') : formatDay(day, today);
}
