'use client';

import type { Board, Launched } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Laptop, SquareKanban } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { isLocalViewer } from '../../api/local-viewer';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { Panel } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Empty, Loaded } from '../../ui/states';
import { shellWord } from '../sessions/shell-word';
import { useBoard } from './api';
import styles from './board.module.css';
import { Kanban } from './kanban';
import { LaunchDialog } from './launch-dialog';
import { Limits } from './limits';
import { Overlaps } from './overlaps';

const STARTED_NOTICE_MS = 60_000;

export function BoardPage(): ReactNode {
  if (isLocalViewer()) return <LocalBoard />;
  return (
    <Page page={PAGES.board}>
      <Panel>
        <Empty icon={Laptop} title={t('The board runs on your own machine')}>
          {rich(
            'Run <code>burnwhy board</code> there. A team’s server cannot see it or steer a session.',
          )}
        </Empty>
      </Panel>
    </Page>
  );
}

function useWaitingInTitle(board: Board | undefined): void {
  const waiting = board?.sessions.filter(({ state }) => state === 'needs-you').length ?? 0;
  useEffect(() => {
    if (waiting === 0) return;
    const prefix = `(${waiting}) `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, '');
    };
  }, [waiting]);
}

function attachCommand({ tmuxSession, tmuxSocket }: Launched): string {
  const server = tmuxSocket === null ? [] : ['-S', shellWord(tmuxSocket)];
  return ['tmux', ...server, 'attach', '-t', tmuxSession].join(' ');
}

function LocalBoard(): ReactNode {
  const query = useBoard();
  const [started, setStarted] = useState<Launched | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setStarted(null), STARTED_NOTICE_MS);
    return () => clearTimeout(timer);
  }, [started]);
  useWaitingInTitle(query.data);
  return (
    <Page page={PAGES.board} action={query.data?.steers && <LaunchDialog onStarted={setStarted} />}>
      <Loaded query={query} height={420}>
        {(board) => (
          <div className={styles.board}>
            {started !== null && (
              <Notice tone="info">
                {rich(
                  'The session has been started. If no card appears, it is asking something first: <code>{command}</code>',
                  { command: attachCommand(started) },
                )}
              </Notice>
            )}
            {board.countingFault !== null && (
              <Notice tone="error">
                {t('Costs and flags cannot be counted. {reason}', { reason: board.countingFault })}
              </Notice>
            )}
            <Limits />
            <Overlaps board={board} />
            {board.sessions.length > 0 ? (
              <Kanban board={board} />
            ) : (
              <Panel>
                <Empty icon={SquareKanban} title={t('No session is running')}>
                  {t('Start an agent on this machine, and its card appears here.')}
                </Empty>
              </Panel>
            )}
            <p className={styles.footnote}>
              {t('Money is an estimate at list or configured prices, never the invoice.')}{' '}
              {!board.steers &&
                rich('To steer sessions from here, run <code>burnwhy board</code>.')}
            </p>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
