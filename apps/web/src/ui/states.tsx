import { TOO_FEW_PEOPLE } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { CloudAlert, type LucideIcon, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/client';
import { Button } from './button';
import styles from './states.module.css';

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.empty}>
      {Icon && (
        <span className={styles.icon}>
          <Icon size={18} />
        </span>
      )}
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.detail}>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

/** The server withholds a report. That is no failure, and trying again would not help. */
export function TooFewPeople({ error, action }: { error: Error; action?: ReactNode }): ReactNode {
  return (
    <Empty icon={ShieldCheck} title={t('Too few people to show')} action={action}>
      {error.message}
    </Empty>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => unknown }): ReactNode {
  if (hasStatus(error, TOO_FEW_PEOPLE)) return <TooFewPeople error={error} />;
  const action = <Button onClick={() => void retry()}>{t('Try again')}</Button>;
  return (
    <div role="alert" className={styles.fill}>
      <Empty icon={CloudAlert} title={t('This could not be loaded')} action={action}>
        {error.message}
      </Empty>
    </div>
  );
}

export function Loading({ height }: { height: number }): ReactNode {
  return (
    <div role="status" aria-label={t('Loading')} className={styles.loading} style={{ height }} />
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** About the height of the content, so that the page does not jump when it arrives. */
  height: number;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading, or why it failed. */
export function Loaded<Data>({ query, height, children }: LoadedProps<Data>): ReactNode {
  if (query.data === undefined) {
    if (query.error) return <Failure error={query.error} retry={query.refetch} />;
    return <Loading height={height} />;
  }
  const outdated = query.isPlaceholderData;
  return (
    <div className={clsx(styles.fill, outdated && styles.outdated)} aria-busy={outdated}>
      {query.error && (
        <p className={styles.stale}>
          {t('This could not be refreshed. {reason}', { reason: query.error.message })}
        </p>
      )}
      {children(query.data)}
    </div>
  );
}
