import { type PointerEvent, type ReactNode, useMemo } from 'react';
import { Columns } from './columns';
import { LaneBars } from './lane-bars';
import { fitted, sizeOf } from './range';
import styles from './timeline.module.css';
import type { TimelineState } from './use-timeline';
import { useWidth } from './use-width';

const HEIGHT = 40;

/** The whole thread, with the part in view to drag along it. A keyboard pans by stepping. */
export function Minimap({ state }: { state: TimelineState }): ReactNode {
  const { thread, lanes, range } = state;
  const count = thread.turns.length;
  const [ref, width] = useWidth<HTMLDivElement>();
  const columns = useMemo(() => new Columns({ start: 0, end: count }, width || 1), [count, width]);
  const lane = useMemo(() => {
    const bars = lanes.find(({ formatTick }) => formatTick);
    return bars && { ...bars, height: HEIGHT, formatTick: undefined };
  }, [lanes]);

  function pan({ currentTarget, clientX, pointerId }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const middle = columns.indexAt(clientX - currentTarget.getBoundingClientRect().left);
    state.zoomTo(fitted(middle - sizeOf(range) / 2, sizeOf(range), count));
  }

  function press(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pan(event);
  }

  return (
    <div ref={ref} aria-hidden className={styles.minimap} onPointerDown={press} onPointerMove={pan}>
      {lane && <LaneBars lane={lane} turns={thread.turns} columns={columns} />}
      <div style={columns.extentOf(range)} />
    </div>
  );
}
