import type { SessionDetail } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import { ChartColumnBig } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatDuration } from '../../format/dates';
import { AgentMark } from '../../identity/agent-mark';
import { repoLabel } from '../../identity/names';
import { rich } from '../../language/rich';
import { buttonClass } from '../../ui/button';
import { Cost, Moment } from '../../ui/figures';
import { Segments } from '../../ui/segments';
import { ViewLink } from '../../view/links';
import { useView } from '../../view/use-view';
import { figureOfList } from '../session/figure-of-list';
import { sessionHref } from '../session/links';
import { Conversation } from './conversation';
import styles from './session-details.module.css';
import { SessionSharing } from './session-sharing';
import { SessionSummary } from './session-summary';

export function SessionDetails({ session }: { session: SessionDetail }): ReactNode {
  const { agent, total } = session;
  const [view] = useView();
  // A session is shared to be read, and its link names no tab.
  const tab = view.tab ?? (session.shared ? 'conversation' : 'summary');
  return (
    <div className={styles.details}>
      <header>
        <h2 title={session.repo ?? undefined}>{session.labels.name ?? repoLabel(session.repo)}</h2>
        {session.branch && <p className={styles.quiet}>{session.branch}</p>}
        <p className={styles.cost}>
          <Cost {...total} />
        </p>
        <p className={styles.origin}>
          <AgentMark id={agent} />
          <span>
            {agentName(agent)} {session.clientVersion} · <Moment at={session.startedAt} /> ·{' '}
            {formatDuration(session.startedAt, session.lastActiveAt)}
          </span>
        </p>
        <Link
          href={sessionHref(session.id, { find: figureOfList(view) })}
          prefetch={false}
          className={buttonClass('primary')}
        >
          <ChartColumnBig size={14} />
          {t('Open the timeline')}
        </Link>
        <SessionSharing session={session} />
        <Segments label={t('Show')}>
          <ViewLink change={{ tab: 'summary' }} aria-current={tab === 'summary'}>
            {t('Summary')}
          </ViewLink>
          <ViewLink change={{ tab: 'conversation' }} aria-current={tab === 'conversation'}>
            {t('Conversation')}
          </ViewLink>
        </Segments>
      </header>
      {tab === 'summary' ? (
        <SessionSummary session={session} />
      ) : (
        <Conversation session={session} />
      )}
      <footer className={styles.quiet}>
        {rich('Session <code>{id}</code>', { id: session.sessionId })}
      </footer>
    </div>
  );
}
