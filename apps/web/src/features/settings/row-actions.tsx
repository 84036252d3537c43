import { t } from '@burnwhy/messages';
import type { RowData } from '@tanstack/react-table';
import type { ReactNode } from 'react';
import type { Column } from '../../ui/data-table';
import styles from './settings.module.css';

/** A table's last column: the buttons that act on a row. */
export function actionsColumn<Row extends RowData>(actions: (row: Row) => ReactNode): Column<Row> {
  return {
    id: 'actions',
    header: () => <span className="visually-hidden">{t('Actions')}</span>,
    cell: ({ row }) => <div className={styles.actions}>{actions(row.original)}</div>,
  };
}
