import { type ReactNode, use } from 'react';
import { TeamContext } from '../api/team';
import { plural } from '../format/numbers';
import styles from './page.module.css';
import type { PageInfo } from './pages';

interface PageProps {
  page: PageInfo;
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ page, action, children }: PageProps): ReactNode {
  const pendingSessions = use(TeamContext)?.status.pendingSessions ?? 0;
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <div>
          <div className={styles.title}>
            <h1>{page.title}</h1>
            {pendingSessions > 0 && (
              <span className={styles.pending}>Analysing {plural(pendingSessions, 'session')}</span>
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
