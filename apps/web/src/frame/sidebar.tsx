import { t, tAs } from '@burnwhy/messages';
import { LogOut } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useSignOut } from '../api/mutations';
import { useTeam } from '../api/team';
import { Logo } from '../identity/logo';
import { ROLES } from '../identity/roles';
import { Button } from '../ui/button';
import { Clipped } from '../ui/figures';
import { Notice } from '../ui/notice';
import { PageLink } from '../view/links';
import { NAVIGATION } from './pages';
import { Preferences } from './preferences';
import styles from './sidebar.module.css';

/** The page that a section such as `/settings/prices/` belongs to. */
function pageOf(pathname: string): string {
  return /^\/[^/]+\//.exec(pathname)?.[0] ?? pathname;
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const pathname = usePathname();
  return (
    <div className={styles.sidebar}>
      <div className={styles.brand}>
        <Logo />
      </div>
      <nav aria-label={tAs('navigation', 'Main')} className={styles.nav}>
        {NAVIGATION.map((group, index) => (
          <div key={index}>
            {group.map(({ path, title, icon: Icon }) => (
              <PageLink
                key={path}
                path={path}
                aria-current={path === pageOf(pathname) ? 'page' : undefined}
                onClick={onNavigate}
              >
                <Icon size={16} />
                {title}
              </PageLink>
            ))}
          </div>
        ))}
      </nav>
      <Preferences />
      <Account />
    </div>
  );
}

function Account(): ReactNode {
  const { name, email, role } = useTeam().viewer;
  const signOut = useSignOut();
  return (
    <>
      {signOut.error && <Notice tone="error">{signOut.error.message}</Notice>}
      <div className={styles.account}>
        <span className={styles.avatar} aria-hidden>
          {/^./u.exec(name || email)?.[0]}
        </span>
        <div className={styles.who}>
          <Clipped>{email}</Clipped>
          <small>{ROLES[role].label}</small>
        </div>
        <Button
          variant="icon"
          title={t('Sign out')}
          aria-label={t('Sign out')}
          onClick={() => signOut.mutate()}
        >
          <LogOut size={15} />
        </Button>
      </div>
    </>
  );
}
