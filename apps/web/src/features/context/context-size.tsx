import type { ContextTrend } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { SPREAD_KEYS, SpreadChart } from '../../charts/spread-chart';
import { formatCompact } from '../../format/numbers';
import styles from './context.module.css';

const MEASURES = {
  startup: { title: t('Startup context'), chartLabel: t('Startup context over time') },
  peak: { title: t('Peak context'), chartLabel: t('Peak context over time') },
};

interface ContextSizeProps {
  sizes: Pick<ContextTrend, 'overall' | 'buckets'>;
  measure: keyof typeof MEASURES;
}

/** One size of context: its figures for the whole period, above its chart over time. */
export function ContextSize({ sizes: { overall, buckets }, measure }: ContextSizeProps): ReactNode {
  const { today } = useTeam().status;
  const { title, chartLabel } = MEASURES[measure];
  return (
    <div className={styles.measure}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {SPREAD_KEYS.map(({ id, mark, label }) => (
          <p key={id}>
            {mark}
            {label} <strong>{formatCompact(overall[measure]?.[id] ?? null)}</strong>
          </p>
        ))}
      </div>
      <SpreadChart label={chartLabel} buckets={buckets} measure={measure} today={today} />
    </div>
  );
}
