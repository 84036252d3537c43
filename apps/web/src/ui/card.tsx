import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import styles from './card.module.css';

interface CardProps {
  title: string;
  /** One line that explains what the card shows. */
  hint?: ReactNode;
  action?: ReactNode;
  /** The content runs to the card's edges, as a table does. */
  flush?: boolean;
  id?: string;
  children: ReactNode;
}

export function Card({ title, hint, action, flush, id, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section id={id} className={styles.card} aria-labelledby={titleId}>
      <header className={styles.header}>
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          {hint && <p className={styles.hint}>{hint}</p>}
        </div>
        {action}
      </header>
      <div className={clsx(styles.body, !flush && styles.padded)}>{children}</div>
    </section>
  );
}

/** A card's surface, for content that brings its own heading. */
export function Panel({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.card}>{children}</div>;
}
