import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import styles from './standalone.module.css';

/** A page outside the frame, for someone who may not be signed in. */
export function Standalone({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className={styles.page}>
      <Logo />
      <div className={styles.sheet}>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
