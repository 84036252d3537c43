import { type FoundSession } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTimeZone } from '../../api/team';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Button } from '../../ui/button';
import { Clipped, Cost } from '../../ui/figures';
import { Labels } from '../notes/labels';
import { formatInstant } from '../../format/times';
import { sessionHref } from '../session/links';
import { ownerLabel } from '../sessions/owner-label';
import styles from './findings.module.css';
import { useQuestion } from './use-question';

/** A hit, or a use of a file. */
export interface FoundPlace {
  thread: string | null;
  turn: number;
  what: string;
  words: ReactNode;
}

interface FoundProps {
  session: FoundSession;
  places: FoundPlace[];
}

export function Found({ session, places }: FoundProps): ReactNode {
  const { id, agent, labels, opening, owner, repo, branch, lastActiveAt, total, more } = session;
  const [question, ask] = useQuestion();
  const title = labels?.name ?? opening;
  const facts = [
    formatInstant(Date.parse(lastActiveAt), useTimeZone()),
    owner && !owner.isViewer && ownerLabel(owner),
    title !== null && repoLabel(repo),
    branch,
  ];
  return (
    <li className={styles.session}>
      <Link {...ROW_STOP} href={sessionHref(id)} prefetch={false} className={styles.heading}>
        <AgentMark id={agent} labelled />
        <span className={styles.title}>
          <Clipped>{title ?? repoLabel(repo)}</Clipped>
          {labels && <Labels {...labels} />}
        </span>
        <Cost {...total} />
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </Link>
      {places.map(({ thread, turn, what, words }, index) => (
        <Link
          {...ROW_STOP}
          key={index}
          href={sessionHref(id, { thread, turn })}
          prefetch={false}
          className={styles.place}
        >
          <span>
            {thread === null ? t('Turn {turn}', { turn }) : t('Subagent, turn {turn}', { turn })}
          </span>
          <Clipped>{what}</Clipped>
          <span className={styles.words}>{words}</span>
        </Link>
      ))}
      {more && question.in === null && (
        <Button variant="text" className={styles.more} onClick={() => ask({ in: id })}>
          {t('Show all in this session')}
        </Button>
      )}
      {more && question.in !== null && (
        <p className={styles.more}>{t('Narrow the search for the rest.')}</p>
      )}
    </li>
  );
}
