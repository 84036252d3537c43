import { type SpanExportStatus } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatDuration } from '../../format/dates';
import { formatCount } from '../../format/numbers';
import { rich } from '../../language/rich';
import { Moment } from '../../ui/figures';
import { Notice } from '../../ui/notice';
import { Stat, Stats } from '../../ui/stats';
import styles from './spans.module.css';

function lagOf({ waitingSessions, lagSeconds }: SpanExportStatus): string {
  if (waitingSessions === 0) return t('None');
  return formatDuration(new Date(0).toISOString(), new Date(lagSeconds * 1000).toISOString());
}

export function ExportStatus({ status }: { status: SpanExportStatus }): ReactNode {
  const { waitingSessions, sentSpans, rejectedSpans, lastSentAt } = status;
  return (
    <>
      <Stats>
        <Stat
          label={t('Lag')}
          explanation={t('How long the oldest session has waited')}
          value={lagOf(status)}
        >
          {waitingSessions === 0
            ? t('No session is waiting')
            : t('{count, plural, one {# session} other {# sessions}} waiting', {
                count: waitingSessions,
              })}
        </Stat>
        <Stat
          label={t('Spans sent')}
          explanation={t('Spans that the receiver accepted')}
          value={formatCount(sentSpans)}
        >
          {lastSentAt ? (
            <span>{rich('Latest: {moment}', { moment: <Moment at={lastSentAt} /> })}</span>
          ) : (
            t('None yet')
          )}
        </Stat>
        <Stat
          label={tAs('spans', 'Rejected')}
          explanation={t('Spans that the receiver dropped from requests that it accepted')}
          value={formatCount(rejectedSpans)}
        >
          {t('Dropped by the receiver')}
        </Stat>
      </Stats>
      <Trouble status={status} />
    </>
  );
}

function Trouble({ status }: { status: SpanExportStatus }): ReactNode {
  const { lastError, isFailing, retryAt, refusedSessions } = status;
  if (!lastError) return null;
  return (
    <div className={styles.trouble}>
      {isFailing && (
        <Notice tone="error">
          {t('Export is failing. Spans wait in the database, and none is lost.')}{' '}
          {retryAt && rich('Next attempt: {moment}.', { moment: <Moment at={retryAt} /> })}
        </Notice>
      )}
      {refusedSessions > 0 && (
        <Notice tone="caution">
          {t(
            'The receiver refuses spans of {count, plural, one {# session} other {# sessions}}. They are kept, and offered again after a successful test span or within six hours.',
            { count: refusedSessions },
          )}
        </Notice>
      )}
      <div>
        <p className={styles.quiet}>
          {rich('Last error: {moment}', { moment: <Moment at={lastError.at} /> })}
        </p>
        <p className={styles.message}>{lastError.message}</p>
      </div>
    </div>
  );
}
