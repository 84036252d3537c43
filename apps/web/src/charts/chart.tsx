import { t } from '@burnwhy/messages';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Clipped } from '../ui/figures';
import overlay from '../ui/overlay.module.css';
import styles from './chart.module.css';

/** Gives a chart all the room that its card has left, and at least `minHeight`. */
export function Plot({
  minHeight,
  children,
}: {
  minHeight: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.plot} style={{ minHeight }}>
      {children}
    </div>
  );
}

export interface ChartKey {
  id: string;
  mark: ReactNode;
  label: string;
}

export function Legend({ keys }: { keys: ChartKey[] }): ReactNode {
  return (
    <ul className={styles.legend} aria-label={t('Legend')}>
      {keys.map(({ id, mark, label }) => (
        <li key={id}>
          {mark}
          <Clipped>{label}</Clipped>
        </li>
      ))}
    </ul>
  );
}

export function LineMark({ color, dashed }: { color: string; dashed?: boolean }): ReactNode {
  return <span className={clsx(styles.line, dashed && styles.dashed)} style={{ color }} />;
}

export function UnfinishedMark(): ReactNode {
  return <span className={styles.unfinished} />;
}

interface TipProps {
  title: string;
  total: string;
  rows: (ChartKey & { value: string })[];
}

/** The content of a chart's tooltip. It is read out when the arrow keys move it. */
export function Tip({ title, total, rows }: TipProps): ReactNode {
  return (
    <div role="status" className={clsx(overlay.float, styles.tip)}>
      <p>
        <strong>{title}</strong>
        <strong className={styles.value}>{total}</strong>
      </p>
      {rows.map(({ id, mark, label, value }) => (
        <p key={id}>
          {mark}
          <Clipped>{label}</Clipped>
          <span className={styles.value}>{value}</span>
        </p>
      ))}
    </div>
  );
}
