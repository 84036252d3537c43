import type { SessionPage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import Link from 'next/link';
import type { ComponentType, ReactNode } from 'react';
import { CommandsLens } from '../lenses/commands-lens';
import { DiffsLens } from '../lenses/diffs-lens';
import { ErrorsLens } from '../lenses/errors-lens';
import { PromptsLens } from '../lenses/prompts-lens';
import type { TabProps } from '../replay/reading';
import { Replay } from '../replay/replay';
import { sessionHref } from './links';
import { Subagents } from './subagents';
import styles from './tabs.module.css';
import { Timeline } from './timeline/timeline';
import { usePlace } from './use-place';

interface Tab {
  view: string;
  label: string;
  Content: ComponentType<TabProps>;
}

const TIMELINE: Tab = { view: 'timeline', label: t('Timeline'), Content: Timeline };
const SUBAGENTS: Tab = { view: 'subagents', label: t('Subagents'), Content: Subagents };

const TABS: Tab[] = [
  TIMELINE,
  { view: 'replay', label: t('Replay'), Content: Replay },
  { view: 'prompts', label: t('Prompts'), Content: PromptsLens },
  { view: 'diffs', label: t('Diffs'), Content: DiffsLens },
  { view: 'commands', label: t('Commands'), Content: CommandsLens },
  { view: 'errors', label: t('Errors'), Content: ErrorsLens },
  SUBAGENTS,
];

function tabsOf({ view }: SessionPage): Tab[] {
  return TABS.filter((tab) => tab !== SUBAGENTS || view.threads.length > 1);
}

function useOpenTab(page: SessionPage): Tab {
  const [{ view }] = usePlace();
  return tabsOf(page).find((tab) => tab.view === view) ?? TIMELINE;
}

/** The thread and the turn go along to another tab. What only one tab knows does not. */
export function Tabs({ id, page }: TabProps): ReactNode {
  const [{ thread, turn }] = usePlace();
  const open = useOpenTab(page);
  return (
    <nav aria-label={t('Views of this session')} className={styles.tabs}>
      {tabsOf(page).map((tab) => (
        <Link
          key={tab.view}
          href={sessionHref(id, { view: tab === TIMELINE ? undefined : tab.view, thread, turn })}
          aria-current={tab === open ? 'page' : undefined}
          prefetch={false}
          scroll={false}
        >
          {tab.label}
          {tab === SUBAGENTS && <small>{page.view.threads.length - 1}</small>}
        </Link>
      ))}
    </nav>
  );
}

export function TabContent({ id, page }: TabProps): ReactNode {
  const { Content } = useOpenTab(page);
  return <Content id={id} page={page} />;
}
