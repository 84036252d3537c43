import type { ReactNode } from 'react';
import { Clipped } from './figures';
import styles from './row-title.module.css';

interface RowTitleProps {
  mark: ReactNode;
  title: string;
  detail: string;
}

/** What names a table's row: a mark, a title, and a quieter line under it. */
export function RowTitle({ mark, title, detail }: RowTitleProps): ReactNode {
  return (
    <span className={styles.title}>
      <span className={styles.mark}>{mark}</span>
      <Clipped>{title}</Clipped>
      <small>
        <Clipped>{detail}</Clipped>
      </small>
    </span>
  );
}
