import type { ReactNode } from 'react';
import styles from './bar-list.module.css';

/** A ranking. Each child is a link that holds one `BarRow`. */
export function BarList({ children }: { children: ReactNode[] }): ReactNode {
  return <div className={styles.list}>{children}</div>;
}

interface BarRowProps {
  mark: ReactNode;
  label: ReactNode;
  detail: ReactNode;
  value: ReactNode;
  delta?: ReactNode;
  /** Without it, the row has its detail where the bar would be. */
  bar?: { share: number; color: string };
}

export function BarRow({ mark, label, detail, value, delta, bar }: BarRowProps): ReactNode {
  return (
    <>
      <span className={styles.mark}>{mark}</span>
      <span className={styles.label}>
        <span className={styles.line}>
          {label}
          {bar && <span className={styles.aside}>{detail}</span>}
        </span>
        {bar ? (
          <span className={styles.track}>
            <span style={{ width: `${bar.share * 100}%`, background: bar.color }} />
          </span>
        ) : (
          <span className={styles.detail}>{detail}</span>
        )}
      </span>
      <span className={styles.value}>{value}</span>
      {delta && <span className={styles.delta}>{delta}</span>}
    </>
  );
}
