import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Clipped, Swatch } from '../../../ui/figures';
import styles from './chart.module.css';
import { ceilingOf } from './lane-bars';
import type { Lane } from './lanes';
import { Plot } from './plot';
import type { TimelineState } from './use-timeline';

/** Every lane on one axis of turns. The name of a row of marks is also its filter. */
export function Chart({ state }: { state: TimelineState }): ReactNode {
  return (
    <div className={styles.chart}>
      <div role="group" aria-label={t('Show only turns with')} className={styles.labels}>
        {state.lanes.map((lane) => (
          <LaneLabel key={lane.id} lane={lane} state={state} />
        ))}
      </div>
      <Plot state={state} />
    </div>
  );
}

function LaneLabel({ lane, state }: { lane: Lane; state: TimelineState }): ReactNode {
  const { id, label, height, color, formatTick } = lane;
  if (color === undefined) {
    return (
      <div aria-hidden className={styles.scale} style={{ height }}>
        {label}
        <small>{formatTick?.(ceilingOf(lane, state.range))}</small>
      </div>
    );
  }
  return (
    <button
      type="button"
      aria-pressed={state.filter?.id === id}
      style={{ height }}
      onClick={() => state.toggleFilter(id)}
    >
      <Swatch color={color} />
      <Clipped>{label}</Clipped>
    </button>
  );
}
