import type { EventBase } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { threadNumber } from '@burnwhy/sessions';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { sessionHref } from '../session/links';
import { useReading } from './reading';
import styles from './row.module.css';

/** Leads to an item's turn on the timeline. */
export function TurnLink({ thread, turn }: Pick<EventBase, 'thread' | 'turn'>): ReactNode {
  const { id, page, selection } = useReading();
  const isElsewhere = thread !== null && thread !== selection.thread;
  return (
    <Link
      href={sessionHref(id, { thread, turn })}
      prefetch={false}
      title={t('Show this turn on the timeline')}
      className={styles.turn}
      data-elsewhere={isElsewhere || undefined}
    >
      {isElsewhere
        ? t('Subagent #{number}, turn {turn, number}', {
            number: threadNumber(page.view, thread),
            turn,
          })
        : t('Turn {turn, number}', { turn })}
    </Link>
  );
}
