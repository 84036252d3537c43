import { t, tAs } from '@burnwhy/messages';
import { Laptop } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import styles from './local-frame.module.css';
import { PAGES } from './pages';
import { Main, SkipLink } from './parts';
import { Preferences } from './preferences';

const LOCAL_PAGES = [PAGES.board, { ...PAGES.search, title: t('Sessions') }, PAGES.usage];

/** What surrounds the pages that `burnwhy open` serves. */
export function LocalFrame({ children }: { children: ReactNode }): ReactNode {
  const current = usePathname();
  return (
    <>
      <SkipLink />
      <header className={styles.bar}>
        <Logo />
        <nav aria-label={tAs('navigation', 'Main')}>
          {LOCAL_PAGES.map(({ path, title, icon: Icon }) => (
            <Link
              key={path}
              href={path}
              prefetch={false}
              aria-current={path === current ? 'page' : undefined}
            >
              <Icon size={15} />
              {title}
            </Link>
          ))}
        </nav>
        <p className={styles.promise}>
          <Laptop size={14} />
          {t('Read from this machine. Nothing here is uploaded.')}
        </p>
        <Preferences />
      </header>
      <Main>{children}</Main>
    </>
  );
}
