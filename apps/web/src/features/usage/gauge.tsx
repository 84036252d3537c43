import { percent, type Standing, standingOf } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { type ReactNode, useId } from 'react';
import styles from './gauge.module.css';

const WARNINGS: Record<Standing, string | null> = {
  within: null,
  near: tAs('to a limit', 'Close'),
  over: t('Used up'),
};

interface GaugeProps {
  label: string;
  usedShare: number;
  note?: string;
}

export function Gauge({ label, usedShare, note }: GaugeProps): ReactNode {
  const labelId = useId();
  const standing = standingOf(usedShare);
  const filled = Math.min(Math.max(usedShare, 0), 1) * 100;
  return (
    <div className={styles.gauge} data-standing={standing}>
      <p>
        <span id={labelId}>{label}</span>
        {WARNINGS[standing] && <em>{WARNINGS[standing]}</em>}
        <strong>{percent(usedShare)}</strong>
      </p>
      <div
        role="meter"
        aria-labelledby={labelId}
        aria-valuenow={Math.round(filled)}
        className={styles.track}
      >
        <span style={{ width: `${filled}%` }} />
      </div>
      {note && <small>{note}</small>}
    </div>
  );
}
