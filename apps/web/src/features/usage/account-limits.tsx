import { limitTitle, type PlanAccount } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatDuration } from '../../format/dates';
import { Gauge } from './gauge';
import styles from './usage.module.css';

/** What the agent itself last said of a subscription. `at` is the time of the report. */
export function AccountLimits({ account, at }: { account: PlanAccount; at: string }): ReactNode {
  const { name, tier, readAt, limits } = account;
  return (
    <div className={styles.account}>
      <p className={styles.who}>
        <span>{name ?? t('Subscription')}</span>
        {tier !== null && <code>{tier}</code>}
        {readAt !== null && limits.length > 0 && (
          <small>
            {t('Reported {duration} ago', { duration: formatDuration(readAt, at).toLowerCase() })}
          </small>
        )}
      </p>
      {limits.length > 0 && (
        <div className={styles.pair}>
          {limits.map(({ minutes, usedShare, resetsAt }) => (
            <Gauge
              key={minutes}
              label={limitTitle(minutes)}
              usedShare={usedShare}
              note={t('Resets in {duration}', {
                duration: formatDuration(at, resetsAt).toLowerCase(),
              })}
            />
          ))}
        </div>
      )}
    </div>
  );
}
