import { describeEstimate, type SessionDetail } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { requestCount } from '../../format/counts';
import { cacheHitRate } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent } from '../../format/numbers';
import { modelLabel } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { Clipped, Cost, Swatch } from '../../ui/figures';
import { DismissButton } from '../flags/dismiss-button';
import { FlagItem } from '../flags/flag-item';
import { SessionCauses } from './session-causes';
import styles from './session-details.module.css';
import { SessionScore } from './session-score';

export function SessionSummary({ session }: { session: SessionDetail }): ReactNode {
  const { owner, flags, estimated, inheritedRequests } = session;
  return (
    <>
      <SessionScore score={session.score} />
      <SessionCauses causes={session.causes} />
      <section>
        <h3>{t('Red flags')}</h3>
        {flags.length === 0 && <p className={styles.quiet}>{t('None in this session.')}</p>}
        {flags.map((flag) => (
          <FlagItem
            key={flag.key}
            flag={flag}
            action={owner.isViewer && <DismissButton session={session.id} flag={flag} />}
          />
        ))}
      </section>
      <section>
        <Figures session={session} />
        {estimated && <p className={styles.quiet}>{describeEstimate(estimated, formatCompact)}</p>}
        {inheritedRequests > 0 && (
          <p className={styles.quiet}>
            {t(
              'Not counted: {count, plural, one {# request} other {# requests}} copied from another session, and billed there.',
              { count: inheritedRequests },
            )}
          </p>
        )}
      </section>
      <Models models={session.models} />
    </>
  );
}

function Figures({ session }: { session: SessionDetail }): ReactNode {
  const { total } = session;
  const figures = {
    [t('Prompts')]: formatCount(session.prompts),
    [t('Requests')]: formatCount(total.requests),
    [t('Tool calls')]: formatCount(session.toolCalls),
    [t('Subagents')]: formatCount(session.subagents),
    [t('Startup context')]: formatCompact(session.startupContext),
    [t('Peak context')]: formatCompact(session.peakContext),
    [t('Input tokens')]: formatCompact(total.input),
    [t('Output tokens')]: formatCompact(total.output),
    [t('Cache hit rate')]: formatPercent(cacheHitRate(total)),
    [t('Cache reads')]: formatCompact(total.cacheRead),
    [t('Cache writes')]: formatCompact(total.cacheWrite),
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
      <h3>{t('Models')}</h3>
      <ul className={styles.models}>
        {rows.map(([model, totals]) => (
          <li key={model}>
            <Swatch color={colorOf(model)} />
            <Clipped>{modelLabel(model)}</Clipped>
            <span className={styles.quiet}>{requestCount(totals.requests)}</span>
            <Cost {...totals} />
          </li>
        ))}
      </ul>
    </section>
  );
}
