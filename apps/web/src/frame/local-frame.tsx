import { Laptop } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Logo } from '../identity/logo';
import { LanguageSwitch } from '../language/language-switch';
import styles from './local-frame.module.css';
import { PAGES } from './pages';
import { Main, SkipLink } from './parts';
import { ThemeSwitch } from './theme-switch';

const LOCAL_PAGES = [{ ...PAGES.search, title: 'Sessions' }, PAGES.usage];

/** What surrounds the pages that `burnwhy open` serves. */
export function LocalFrame({ children }: { children: ReactNode }): ReactNode {
  const current = usePathname();
  return (
    <>
      <SkipLink />
      <header className={styles.bar}>
        <Logo />
        <nav aria-label="Main">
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
          Read from this machine. Nothing here is uploaded.
        </p>
        <ThemeSwitch />
        <LanguageSwitch />
      </header>
      <Main>{children}</Main>
    </>
  );
}
