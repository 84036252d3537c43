import type { Turn } from '@burnwhy/contract';
import { memo, type ReactNode } from 'react';
import { formatCount } from '../../../format/numbers';
import styles from './chart.module.css';
import type { Columns } from './columns';

const PIXELS_APART = 52;

function roundStep(least: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= least) ?? 10);
}

interface AxisProps {
  turns: readonly Turn[];
  columns: Columns;
}

export const Axis = memo(function Axis({ turns, columns }: AxisProps): ReactNode {
  const { range, turnWidth } = columns;
  const step = roundStep(PIXELS_APART / turnWidth);
  const ticks = turns
    .slice(range.start, range.end)
    .flatMap(({ number }, place) =>
      number % step === 0 ? { number, left: (place + 0.5) * turnWidth } : [],
    );
  return (
    <div aria-hidden className={styles.axis}>
      {ticks.map(({ number, left }) => (
        <span key={number} style={{ left }}>
          {formatCount(number)}
        </span>
      ))}
    </div>
  );
});
