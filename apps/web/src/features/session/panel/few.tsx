import { type ReactNode, useState } from 'react';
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
  // A long session has hundreds of folded rows, which would slow its first paint.
  const [isOpen, setOpen] = useState(false);
  // Folding a single row would save no room.
  const shown = rows.length === FEW + 1 ? rows.length : FEW;
  return (
    <div>
      <ul className={styles.rows}>{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <details
          className={styles.more}
          onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        >
          <summary>{more(rows.length - shown)}</summary>
          {isOpen && <ul className={styles.rows}>{rows.slice(shown)}</ul>}
        </details>
      )}
    </div>
  );
}
