import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/client';
import { queries } from '../api/queries';
import { TeamContext } from '../api/team';
import { useStatus } from '../api/use-status';
import { Logo } from '../identity/logo';
import { Failure } from '../ui/states';
import { Drawer } from './drawer';
import styles from './frame.module.css';
import { Main, SkipLink, Splash } from './parts';
import { Sidebar } from './sidebar';
import { Standalone } from './standalone';

/** What surrounds every page that needs a signed-in person. */
export function TeamFrame({ children }: { children: ReactNode }): ReactNode {
  const viewer = useQuery(queries.viewer());
  const status = useStatus();

  if (!viewer.data || !status.data) {
    const error = viewer.error ?? status.error;
    // After a 401 the browser is already on its way to the sign-in page.
    if (!error || hasStatus(error, 401)) return <Splash />;
    return (
      <Standalone title={t('The dashboard is unavailable')}>
        <Failure error={error} retry={() => Promise.all([viewer.refetch(), status.refetch()])} />
      </Standalone>
    );
  }

  return (
    <TeamContext value={{ viewer: viewer.data, status: status.data }}>
      <SkipLink />
      <div className={styles.frame}>
        <header className={styles.sidebar}>
          <Sidebar />
        </header>
        <header className={styles.bar}>
          <Logo />
          <Drawer />
        </header>
        <Main>{children}</Main>
      </div>
    </TeamContext>
  );
}
