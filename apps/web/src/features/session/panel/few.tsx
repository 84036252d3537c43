import type { ReactNode } from 'react';
import styles from './panel.module.css';

const FEW = 5;

/** A list's first rows, with the rest folded under a line that counts them. */
export function Few({
  rows,
  more,
}: {
  rows: ReactNode[];
  more: (count: number) => string;
}): ReactNode {
  // Folding a single row would save no room.
  const shown = rows.length === FEW + 1 ? rows.length : FEW;
  return (
    <div>
      <ul className={styles.rows}>{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <details className={styles.more}>
          <summary>{more(rows.length - shown)}</summary>
          <ul className={styles.rows}>{rows.slice(shown)}</ul>
        </details>
      )}
    </div>
  );
}
