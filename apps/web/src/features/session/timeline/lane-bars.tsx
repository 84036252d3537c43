import type { Turn } from '@burnwhy/contract';
import { memo, type ReactNode } from 'react';
import { ticksUpTo } from '../../../charts/ticks';
import styles from './chart.module.css';
import { type Columns, heaviestIn } from './columns';
import type { Lane } from './lanes';
import type { Range } from './range';

const MARK_INSET = 6;
export const HEADROOM = 12;

/** The value at the top of a lane of bars. It follows the zoom. */
export function ceilingOf({ weights }: Lane, { start, end }: Range): number {
  return ticksUpTo(weights[heaviestIn({ start, end }, weights)] ?? 0).at(-1) ?? 1;
}

/** One path for each colour, however many turns there are. */
function pathsOf(lane: Lane, turns: readonly Turn[], columns: Columns): Map<string, string> {
  const isMarks = lane.color !== undefined;
  const scale = (lane.height - HEADROOM) / ceilingOf(lane, columns.range);
  const paths = new Map<string, string>();
  for (const column of columns.all) {
    const turn = turns[heaviestIn(column, lane.weights)];
    const { left, width } = columns.barOf(column);
    let base = isMarks ? lane.height - MARK_INSET : lane.height;
    for (const { color, value } of turn ? lane.partsOf(turn) : []) {
      if (value <= 0) continue;
      const height = isMarks ? lane.height - 2 * MARK_INSET : value * scale;
      const top = (base - height).toFixed(1);
      const box = `M${left} ${base.toFixed(1)}V${top}h${width}V${base.toFixed(1)}Z`;
      paths.set(color, (paths.get(color) ?? '') + box);
      base -= height;
    }
  }
  return paths;
}

interface LaneBarsProps {
  lane: Lane;
  turns: readonly Turn[];
  columns: Columns;
}

export const LaneBars = memo(function LaneBars({ lane, turns, columns }: LaneBarsProps): ReactNode {
  const { height, formatTick } = lane;
  return (
    <svg aria-hidden className={styles.lane} width={columns.width} height={height}>
      {formatTick && <path className={styles.grid} d={`M0 ${HEADROOM + 0.5}H${columns.width}`} />}
      {Array.from(pathsOf(lane, turns, columns), ([color, path]) => (
        <path key={color} d={path} style={{ fill: color }} />
      ))}
    </svg>
  );
});
