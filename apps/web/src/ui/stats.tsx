import type { ReactNode } from 'react';
import styles from './stats.module.css';

/** A page's totals. The first is the headline. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.stats}>{children}</dl>;
}

interface StatProps {
  label: string;
  /** What exactly is counted. */
  explanation: string;
  value: ReactNode;
  children: ReactNode;
}

export function Stat({ label, explanation, value, children }: StatProps): ReactNode {
  return (
    <div className={styles.stat}>
      <dt title={explanation}>{label}</dt>
      <dd className={styles.value}>{value}</dd>
      <dd className={styles.note}>{children}</dd>
    </div>
  );
}
