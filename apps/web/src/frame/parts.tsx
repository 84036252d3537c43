import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import { DocumentTitle } from './document-title';
import styles from './frame.module.css';

export function SkipLink(): ReactNode {
  return (
    <a href="#main" className={styles.skip}>
      {t('Skip to content')}
    </a>
  );
}

export function Main({ children }: { children: ReactNode }): ReactNode {
  return (
    <main id="main" tabIndex={-1} className={styles.main}>
      {children}
    </main>
  );
}

export function Splash(): ReactNode {
  return (
    <div role="status" aria-label={t('Loading')} className={styles.splash}>
      <DocumentTitle />
      <Logo />
    </div>
  );
}
