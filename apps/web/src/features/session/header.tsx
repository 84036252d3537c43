import type { SessionPage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { Columns2, GitBranch } from 'lucide-react';
import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import { formatDuration } from '../../format/dates';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { Button, buttonClass } from '../../ui/button';
import { Clipped } from '../../ui/figures';
import { ExportMenu } from '../export/export-menu';
import { useNotes } from '../notes/api';
import { Note, NotesControls } from '../notes/session-notes';
import { SessionSharing } from '../sessions/session-sharing';
import { isRunning, useSession } from './api';
import { formatInstant } from '../../format/times';
import styles from './header.module.css';
import { compareHref } from './links';
import { useOpening } from './use-opening';
import { threadAt } from './threads';
import { usePlace } from './use-place';

interface HeaderProps {
  id: string;
  page: SessionPage;
}

export const Header = memo(function Header({ id, page }: HeaderProps): ReactNode {
  const { view, sharing, timeZone } = page;
  const notes = useNotes(id);
  const opening = useOpening(id, view);
  const unnamed =
    view.repo === null
      ? t('{agent} session', { agent: agentName(view.agent) })
      : repoLabel(view.repo);
  const [from, to] = [new Date(view.startedAt), new Date(view.lastActiveAt)];
  return (
    <header className={styles.header}>
      <div className={styles.identity}>
        <div className={styles.title}>
          <h1 title={view.repo ?? undefined}>{notes?.name ?? unnamed}</h1>
          {notes?.editable && <NotesControls id={id} notes={notes} />}
          <Running id={id} page={page} />
        </div>
        <ul className={styles.facts}>
          <li>
            <AgentMark id={view.agent} />
            {agentName(view.agent)}
          </li>
          {notes?.name && view.repo !== null && <li>{repoLabel(view.repo)}</li>}
          {view.branch && (
            <li>
              <GitBranch size={13} role="img" aria-label={t('Branch')} />
              {view.branch}
            </li>
          )}
          <li>
            <time dateTime={from.toISOString()}>{formatInstant(view.startedAt, timeZone)}</time>
          </li>
          <li>{formatDuration(from.toISOString(), to.toISOString())}</li>
        </ul>
      </div>
      <div className={styles.actions}>
        {sharing && <SessionSharing session={{ id, ...sharing }} />}
        <Link href={compareHref(id)} prefetch={false} className={buttonClass('outline')}>
          <Columns2 size={14} />
          {t('Compare')}
        </Link>
        <ExportMenu id={id} page={page} />
      </div>
      {page.hasText && view.prompts > 0 && (
        <p className={styles.opening}>
          <Clipped>{opening ?? ''}</Clipped>
        </p>
      )}
      {notes?.note && <Note>{notes.note}</Note>}
    </header>
  );
});

function Running({ id, page }: HeaderProps): ReactNode {
  const [{ follow, thread }, move] = usePlace();
  const running = isRunning(page, useSession(id).dataUpdatedAt);
  const isFollowing = follow === 1;
  if (!running && !isFollowing) return null;

  const newest = threadAt(page.view, thread)?.turns.at(-1)?.number ?? null;
  const toggle = (): void =>
    move(
      isFollowing ? { follow: null, turn: newest } : { follow: 1, turn: null, view: 'timeline' },
    );
  return (
    <>
      {running && <span className={styles.running}>{t('Running')}</span>}
      <Button variant="quiet" aria-pressed={isFollowing} className={styles.follow} onClick={toggle}>
        {t('Follow the newest turn')}
      </Button>
    </>
  );
}
