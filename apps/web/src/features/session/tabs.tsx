import type { SessionPage } from '@burnwhy/contract';
import Link from 'next/link';
import type { ComponentType, ReactNode } from 'react';
import { sessionHref } from './links';
import styles from './tabs.module.css';
import { usePlace } from './use-place';

interface Tab {
  view: string;
  label: string;
  Content: ComponentType<{ id: string; page: SessionPage }>;
}

export const TABS: Tab[] = [];

export function Tabs({ id }: { id: string }): ReactNode {
  const [{ view, thread, turn }] = usePlace();
  return (
    <nav aria-label="Views of this session" className={styles.tabs}>
      {TABS.map((tab) => (
        <Link
          key={tab.view}
          href={sessionHref(id, { view: tab.view, thread, turn })}
          aria-current={tab.view === view ? 'page' : undefined}
          prefetch={false}
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
