import type { Totals } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import clsx from 'clsx';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../api/team';
import { formatMoment } from '../format/dates';
import type { Change } from '../format/metrics';
import { formatUsd } from '../format/numbers';
import styles from './figures.module.css';

type CostProps = Pick<Totals, 'usd'> & Partial<Pick<Totals, 'unpricedRequests'>>;

/** Money, which says so when some or all of the usage behind it has no price. */
export function Cost({ usd, unpricedRequests = 0 }: CostProps): ReactNode {
  if (usd === null) return <span className={styles.unpriced}>{formatUsd(usd)}</span>;
  const count = unpricedRequests;
  return (
    <span className={styles.cost}>
      {formatUsd(usd)}
      {count > 0 && (
        <span
          className={styles.unpriced}
          title={t('Plus {count, plural, one {# unpriced request} other {# unpriced requests}}', {
            count,
          })}
        >
          +
          <span className="visually-hidden">
            {' '}
            {t('{count, plural, one {# unpriced request} other {# unpriced requests}}', { count })}
          </span>
        </span>
      )}
    </span>
  );
}

interface DeltaProps {
  change: Change | null;
  /** The direction that is good news. Without one, the change is not coloured. */
  good?: 'up' | 'down';
}

export function Delta({ change, good }: DeltaProps): ReactNode {
  if (!change) return null;
  const { direction, label } = change;
  if (direction === 'flat' || direction === 'new') {
    return <span className={styles.delta}>{label}</span>;
  }
  const Arrow = direction === 'up' ? ArrowUpRight : ArrowDownRight;
  return (
    <span className={clsx(styles.delta, good && (good === direction ? styles.good : styles.bad))}>
      <Arrow size={14} strokeWidth={2.75} />
      <span className="visually-hidden">{direction === 'up' ? t('up') : t('down')} </span>
      {label}
    </span>
  );
}

export function Moment({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{formatMoment(at, useTeam().status)}</time>;
}

export function Swatch({ color }: { color: string }): ReactNode {
  return <span className={styles.swatch} style={{ background: color }} />;
}

/** One line of somebody's text, cut short where it does not fit. */
export function Clipped({ children, title }: { children: string; title?: string }): ReactNode {
  return (
    <span className={styles.clipped} title={title ?? children}>
      {children}
    </span>
  );
}
