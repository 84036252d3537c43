import { type ReactNode, useState } from 'react';
import { formatCount } from '../../format/numbers';
import { Button } from '../../ui/button';
import { Swatch } from '../../ui/figures';
import styles from './contrast.module.css';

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
              <Swatch color="var(--series-2)" /> A
            </th>
            <th scope="col">
              <Swatch color="var(--series-1)" /> B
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
          {showsAll ? 'Show fewer' : `Show all ${formatCount(rows.length)}`}
        </Button>
      )}
    </>
  );
}
