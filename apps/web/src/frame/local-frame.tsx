import { Laptop, Search } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import styles from './local-frame.module.css';
import { PAGES } from './pages';
import { Main, SkipLink } from './parts';
import { ThemeSwitch } from './theme-switch';

/** What surrounds the pages that `burnwhy open` serves. */
export function LocalFrame({ children }: { children: ReactNode }): ReactNode {
  const { path } = PAGES.search;
  const isCurrent = usePathname() === path;
  return (
    <>
      <SkipLink />
      <header className={styles.bar}>
        <Logo />
        <nav aria-label="Main">
          <Link href={path} prefetch={false} aria-current={isCurrent ? 'page' : undefined}>
            <Search size={15} />
            Sessions
          </Link>
        </nav>
        <p className={styles.promise}>
          <Laptop size={14} />
          Read from this machine. Nothing here is uploaded.
        </p>
        <ThemeSwitch />
      </header>
      <Main>{children}</Main>
    </>
  );
}
