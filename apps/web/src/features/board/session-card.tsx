import type { BoardCard } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { FileWarning, GitBranch } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useId } from 'react';
import { formatDuration } from '../../format/dates';
import { AgentMark } from '../../identity/agent-mark';
import { ROW_STOP } from '../../keyboard/rows';
import { Button } from '../../ui/button';
import { sessionHref } from '../session/links';
import { CardAction, CardFigures, CardFlags } from './card-facts';
import type { Intent } from './console';
import styles from './session-card.module.css';
import { KEYS, nameOf, placeOf, stateLabel } from './wording';

const MINUTE_MS = 60_000;

interface SessionCardProps {
  card: BoardCard;
  /** The time of the poll. */
  at: string;
  /** Those of its edited files that another session has edited too. */
  sharedFiles: string[];
  isSteered: boolean;
  onSteer: (intent: Intent) => void;
  children: ReactNode;
}

function ageOf(lastActiveAt: string, at: string): string {
  const isFresh = Date.parse(at) - Date.parse(lastActiveAt) < MINUTE_MS;
  return isFresh
    ? t('just now')
    : t('{duration} ago', { duration: formatDuration(lastActiveAt, at) });
}

function Name({ card }: { card: BoardCard }): ReactNode {
  const stop = { ...ROW_STOP, 'data-control': 'name' };
  if (!card.hasTranscript) {
    return (
      <span tabIndex={-1} {...stop}>
        {nameOf(card)}
      </span>
    );
  }
  const href = sessionHref(card.id) + (card.state === 'ended' ? '' : '&follow=1');
  return (
    <Link href={href} prefetch={false} draggable={false} {...stop}>
      {nameOf(card)}
    </Link>
  );
}

export function SessionCard(props: SessionCardProps): ReactNode {
  const { card, at, sharedFiles, isSteered, onSteer, children } = props;
  const { id, agent, state, title, task, branch, directory, lastActiveAt, controls } = card;
  const nameId = useId();
  return (
    <article
      aria-labelledby={nameId}
      className={styles.card}
      data-session={id}
      data-state={state}
      data-steered={isSteered || undefined}
    >
      <header>
        <span className={styles.state}>{stateLabel(card)}</span>
        {card.host === 'desktop' && <span className={styles.tag}>{t('Desktop')}</span>}
        {lastActiveAt !== null && <time dateTime={lastActiveAt}>{ageOf(lastActiveAt, at)}</time>}
      </header>
      <div>
        <h3 id={nameId} className={styles.name}>
          <Name card={card} />
        </h3>
        {title !== null && task !== null && <p className={styles.task}>{task}</p>}
        <p className={styles.place}>
          <AgentMark id={agent} labelled />
          <span title={directory ?? undefined}>{placeOf(card)}</span>
          {branch !== null && (
            <>
              <GitBranch size={12} />
              <span title={branch}>{branch}</span>
            </>
          )}
        </p>
      </div>
      <CardAction card={card} />
      <CardFigures card={card} />
      <CardFlags card={card} />
      {sharedFiles.length > 0 && (
        <p className={styles.shared}>
          <FileWarning size={14} />
          <span title={sharedFiles.join('\n')}>
            {t('Also edited elsewhere: {files}', { files: sharedFiles.join(', ') })}
          </span>
        </p>
      )}
      {controls && (
        <footer>
          {controls.takesText && <Button onClick={() => onSteer('text')}>{t('Send…')}</Button>}
          {controls.keys.map((key) => (
            <Button
              key={key}
              variant={key === 'approve' ? 'primary' : 'outline'}
              onClick={() => onSteer(key)}
            >
              {KEYS[key].verb}…
            </Button>
          ))}
        </footer>
      )}
      {children}
    </article>
  );
}
