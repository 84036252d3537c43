import { type Holdings, type Retention } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatCount } from '../../format/numbers';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped } from '../../ui/figures';
import styles from './sharing.module.css';

interface Kind {
  id: 'texts' | 'records' | 'requests';
  name: string;
  meaning: string;
  kept: string;
}

function keptFor(days: number | null, otherwise = t('For ever')): string {
  return days === null ? otherwise : t('{days, plural, one {# day} other {# days}}', { days });
}

function kindsOf({ textDays, recordDays }: Retention): Kind[] {
  return [
    {
      id: 'texts',
      name: t('Text'),
      meaning: t('Redacted prompts, replies, commands and results'),
      kept: keptFor(textDays, recordDays === null ? undefined : t('As records')),
    },
    {
      id: 'records',
      name: t('Records'),
      meaning: t('The times, sizes and names of each step'),
      kept: keptFor(recordDays),
    },
    {
      id: 'requests',
      name: t('Requests'),
      meaning: t('Token counts, from which all spend comes'),
      kept: keptFor(null),
    },
  ];
}

const KIND: Column<Kind> = {
  header: t('Kind'),
  meta: { kind: 'main' },
  cell: ({ row: { original } }) => (
    <div className={styles.pair}>
      <Clipped>{original.name}</Clipped>
      <Clipped>{original.meaning}</Clipped>
    </div>
  ),
};

const KEPT: Column<Kind> = {
  header: tAs('how long', 'Kept'),
  cell: ({ row }) => row.original.kept,
};

function stored(holdings: Holdings): Column<Kind> {
  return {
    header: tAs('how many', 'Stored'),
    meta: { kind: 'number' },
    cell: ({ row }) => formatCount(holdings[row.original.id]),
  };
}

interface KeptTableProps {
  retention: Retention;
  /** One person's. */
  holdings?: Holdings;
}

/** Each kind of data, and how long the server keeps it. */
export function KeptTable({ retention, holdings }: KeptTableProps): ReactNode {
  return (
    <DataTable
      label={t('What is kept')}
      columns={holdings ? [KIND, KEPT, stored(holdings)] : [KIND, KEPT]}
      rows={kindsOf(retention)}
      idOf={({ id }) => id}
    />
  );
}
