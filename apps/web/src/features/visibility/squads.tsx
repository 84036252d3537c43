import { SMALLEST_ANONYMOUS_GROUP, type Squad } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import styles from '../settings/settings.module.css';
import { useDeleteSquad } from './api';
import { SquadDialog } from './squad-dialog';

const COLUMNS: Column<Squad>[] = [
  {
    header: t('Squad'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={<UsersRound size={14} />}
        title={original.name}
        detail={original.members.map(({ name }) => name).join(', ') || t('Nobody yet')}
      />
    ),
  },
  {
    header: tAs('people', 'Size'),
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row }) =>
      t('{count, plural, one {# member} other {# members}}', {
        count: row.original.members.length,
      }),
  },
  actionsColumn((squad) => <Actions squad={squad} />),
];

export function Squads(): ReactNode {
  const query = useQuery(queries.squads());
  const minimum = useQuery(queries.visibility()).data?.minimumGroupSize ?? 0;
  const floor = Math.max(minimum, SMALLEST_ANONYMOUS_GROUP);
  return (
    <Card
      title={t('Squads')}
      hint={t(
        'A filter on every report. It needs at least {floor} people at work inside the squad, and either none or as many outside it.',
        { floor },
      )}
      action={<SquadDialog trigger={<Button>{t('Add squad')}</Button>} />}
      flush
    >
      <Loaded query={query} height={84}>
        {({ squads }) =>
          squads.length === 0 ? (
            <p className={styles.none}>{t('There are no squads.')}</p>
          ) : (
            <DataTable label={t('Squads')} columns={COLUMNS} rows={squads} idOf={({ id }) => id} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Actions({ squad }: { squad: Squad }): ReactNode {
  const remove = useDeleteSquad();
  const edit = (
    <Button variant="quiet" aria-label={t('Edit {name}', { name: squad.name })}>
      {t('Edit')}
    </Button>
  );
  return (
    <>
      <SquadDialog trigger={edit} squad={squad} />
      <Confirm
        verb={t('Delete')}
        label={t('Delete {name}', { name: squad.name })}
        question={t('Delete {name}?', { name: squad.name })}
        consequence={t(
          'Its members’ past work stays in the team’s figures, but can never count for another squad.',
        )}
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(squad.id)}
      />
    </>
  );
}
