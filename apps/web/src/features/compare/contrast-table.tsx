import { t } from '@burnwhy/messages';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Swatch } from '../../ui/figures';
import styles from './contrast.module.css';
import { SIDE_NAMES } from './side-card';

interface ContrastTableProps<Row> {
  heading: string;
  /** What the column after the two sessions' holds. */
  last: string;
  rows: Row[];
  /** How many rows it shows until asked for all. */
  few?: number;
  /** The four cells of a row. */
  children: (row: Row) => ReactNode;
}

export function ContrastTable<Row extends { name: string }>(
  props: ContrastTableProps<Row>,
): ReactNode {
  const { heading, last, rows, few = 8, children } = props;
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">
              <Swatch color="var(--series-2)" /> {SIDE_NAMES.a}
            </th>
            <th scope="col">
              <Swatch color="var(--series-1)" /> {SIDE_NAMES.b}
            </th>
            <th scope="col">{last}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : few).map((row) => (
            <tr key={row.name}>{children(row)}</tr>
          ))}
        </tbody>
      </table>
      {rows.length > few && (
        <Button variant="quiet" className={styles.more} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer') : t('Show all {count, number}', { count: rows.length })}
        </Button>
      )}
    </>
  );
}
