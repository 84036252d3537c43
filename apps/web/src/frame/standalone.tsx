import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import { DocumentTitle } from './document-title';
import { Preferences } from './preferences';
import styles from './standalone.module.css';

interface StandaloneProps {
  title: string;
  /** For the browser's tab, when the title is too long for it. */
  documentTitle?: string;
  children: ReactNode;
}

/** A page outside the frame, for someone who may not be signed in. */
export function Standalone({ title, documentTitle = title, children }: StandaloneProps): ReactNode {
  return (
    <main className={styles.page}>
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <Logo />
      <div className={styles.sheet}>
        <h1>{title}</h1>
        {children}
      </div>
      <Preferences />
    </main>
  );
}
