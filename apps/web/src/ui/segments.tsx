import type { ReactNode } from 'react';
import styles from './segments.module.css';

/** A row of links or buttons, of which one is `aria-current` or `aria-pressed`. */
export function Segments({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.segments}>
      {children}
    </div>
  );
}
