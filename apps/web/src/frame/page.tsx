import { t } from '@burnwhy/messages';
import { type ReactNode, use } from 'react';
import { TeamContext } from '../api/team';
import { DocumentTitle } from './document-title';
import styles from './page.module.css';
import type { PageInfo } from './pages';

interface PageProps {
  page: PageInfo;
  /** For the browser's tab, when one page has several sections. */
  documentTitle?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ page, documentTitle = page.title, action, children }: PageProps): ReactNode {
  const pendingSessions = use(TeamContext)?.status.pendingSessions ?? 0;
  return (
    <div className={styles.page}>
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <header className={styles.header}>
        <div>
          <div className={styles.title}>
            <h1>{page.title}</h1>
            {pendingSessions > 0 && (
              <span className={styles.pending}>
                {t('Analysing {count, plural, one {# session} other {# sessions}}', {
                  count: pendingSessions,
                })}
              </span>
            )}
          </div>
          <p>{page.purpose}</p>
        </div>
        {action}
      </header>
      {children}
    </div>
  );
}
