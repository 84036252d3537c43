import { type Area, topicLabel, TOPICS } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { FolderTree, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import styles from '../settings/settings.module.css';
import { useRemoveArea, weeklyQueries } from './api';
import { AreaDialog } from './area-dialog';

const COLUMNS: Column<Area>[] = [
  {
    header: t('Area'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={<FolderTree size={16} />}
        title={topicLabel(TOPICS.area(original.repo, original.name))}
        detail={original.patterns.join(', ')}
      />
    ),
  },
  actionsColumn((area) => <Actions area={area} />),
];

export function Areas(): ReactNode {
  const query = useQuery(weeklyQueries.areas());
  const add = (
    <Button>
      <Plus size={14} /> {t('Add area')}
    </Button>
  );
  return (
    <Card
      title={t('Areas')}
      hint={t('Split a monorepo by path. Each area has its own figures, report and recipients.')}
      action={<AreaDialog trigger={add} />}
      flush
    >
      <Loaded query={query} height={56}>
        {({ areas }) =>
          areas.length === 0 ? (
            <p className={styles.none}>{t('No repository is split.')}</p>
          ) : (
            <DataTable label={t('Areas')} columns={COLUMNS} rows={areas} idOf={({ id }) => id} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Actions({ area }: { area: Area }): ReactNode {
  const remove = useRemoveArea();
  const change = (
    <Button variant="quiet" aria-label={t('Change {name}', { name: area.name })}>
      {t('Change')}
    </Button>
  );
  return (
    <>
      <AreaDialog trigger={change} area={area} />
      <Confirm
        verb={t('Remove')}
        label={t('Remove {name}', { name: area.name })}
        question={t('Remove {name}?', { name: area.name })}
        consequence={t(
          'Its recipients and kept reports go with it. Its sessions stay in the repository’s report.',
        )}
        busy={remove.isPending}
        onConfirm={() => remove.mutateAsync(area.id)}
      />
    </>
  );
}
