import type { SessionDetail } from '@burnwhy/contract';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { formatDuration } from '../../format/dates';
import { cacheHitRate } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent, plural } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { modelLabel, repoLabel } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { Clipped, Cost, Moment, Swatch } from '../../ui/figures';
import { DismissButton } from '../flags/dismiss-button';
import { FlagItem } from '../flags/flag-item';
import { SessionCauses } from './session-causes';
import styles from './session-details.module.css';
import { SessionScore } from './session-score';

export function SessionDetails({ session }: { session: SessionDetail }): ReactNode {
  const { agent, total, flags, inheritedRequests } = session;
  return (
    <div className={styles.details}>
      <header>
        <h2 title={session.repo ?? undefined}>{repoLabel(session.repo)}</h2>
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
      </header>
      <SessionScore score={session.score} />
      <SessionCauses causes={session.causes} />
      <section>
        <h3>Red flags</h3>
        {flags.length === 0 && <p className={styles.quiet}>None in this session.</p>}
        {flags.map((flag) => (
          <FlagItem
            key={flag.key}
            flag={flag}
            action={<DismissButton session={session.id} flag={flag} />}
          />
        ))}
      </section>
      <section>
        <Figures session={session} />
        {inheritedRequests > 0 && (
          <p className={styles.quiet}>
            Not counted: {plural(inheritedRequests, 'request')} copied from another session, and
            billed there.
          </p>
        )}
      </section>
      <Models models={session.models} />
      <footer className={styles.quiet}>
        Session <code>{session.sessionId}</code>
      </footer>
    </div>
  );
}

function Figures({ session }: { session: SessionDetail }): ReactNode {
  const { total } = session;
  const figures = {
    Prompts: formatCount(session.prompts),
    Requests: formatCount(total.requests),
    'Tool calls': formatCount(session.toolCalls),
    Subagents: formatCount(session.subagents),
    'Startup context': formatCompact(session.startupContext),
    'Peak context': formatCompact(session.peakContext),
    'Input tokens': formatCompact(total.input),
    'Output tokens': formatCompact(total.output),
    'Cache hit rate': formatPercent(cacheHitRate(total)),
    'Cache reads': formatCompact(total.cacheRead),
    'Cache writes': formatCompact(total.cacheWrite),
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Models({ models }: Pick<SessionDetail, 'models'>): ReactNode {
  const rows = Object.entries(models).sort(([, a], [, b]) => (b.usd ?? 0) - (a.usd ?? 0));
  const colorOf = useColors('model', Object.keys(models));
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>Models</h3>
      <ul className={styles.models}>
        {rows.map(([model, totals]) => (
          <li key={model}>
            <Swatch color={colorOf(model)} />
            <Clipped>{modelLabel(model)}</Clipped>
            <span className={styles.quiet}>{plural(totals.requests, 'request')}</span>
            <Cost {...totals} />
          </li>
        ))}
      </ul>
    </section>
  );
}
