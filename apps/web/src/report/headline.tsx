import type { ReactNode } from 'react';
import styles from './headline.module.css';

/** A sentence that sums up a report. Its first clause stands out. */
export function Headline({ children }: { children: string }): ReactNode {
  const [lead = ''] = children.split(/, |[、。]/);
  return (
    <p className={styles.headline}>
      <strong>{lead}</strong>
      {children.slice(lead.length)}
    </p>
  );
}
