import { t } from '@burnwhy/messages';
import { type KeyboardEvent, type ReactNode, useMemo } from 'react';
import { Axis } from './axis';
import styles from './chart.module.css';
import { Columns } from './columns';
import { LaneBars } from './lane-bars';
import { describeTurn, TurnTip } from './turn-tip';
import { usePointer } from './use-pointer';
import type { TimelineState } from './use-timeline';
import { useWidth } from './use-width';

/** A slider's own keys. The left and right arrows work anywhere on the page. */
const STEPS: Partial<Record<string, number>> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** To a screen reader it is a slider, which reads out each turn that it reaches. */
export function Plot({ state }: { state: TimelineState }): ReactNode {
  const { thread, lanes, shown, selected, select } = state;
  const [ref, width] = useWidth<HTMLDivElement>();
  const columns = useMemo(() => new Columns(state.range, width || 1), [state.range, width]);
  const { hover, dragged, handlers } = usePointer(state, columns);

  function onKeyDown(event: KeyboardEvent): void {
    const steps = STEPS[event.key];
    const ends = { Home: shown[0], End: shown.at(-1) };
    if (steps === undefined && !(event.key in ends)) return;
    event.preventDefault();
    const turn = steps ? state.stepFrom(steps) : ends[event.key as keyof typeof ends];
    if (turn) select(turn, 'replace');
  }

  const first = thread.turns[0]?.number ?? 1;
  const hovered = hover && !dragged && thread.turns[hover.index];
  return (
    <div
      ref={ref}
      role="slider"
      tabIndex={0}
      aria-label={t('Turn')}
      aria-valuemin={first}
      aria-valuemax={thread.turns.at(-1)?.number}
      aria-valuenow={selected?.number ?? first}
      aria-valuetext={selected ? describeTurn(selected, thread) : t('No turn is selected.')}
      className={styles.plot}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <div className={styles.lanes}>
        {lanes.map((lane) => (
          <LaneBars key={lane.id} lane={lane} turns={thread.turns} columns={columns} />
        ))}
        <Inherited state={state} columns={columns} />
        {hovered && (
          <div className={styles.hover} style={columns.extentOf(columns.around(hover.index))} />
        )}
        {dragged && <div className={styles.dragged} style={columns.extentOf(dragged)} />}
        <Cursor state={state} columns={columns} />
      </div>
      <Axis turns={thread.turns} columns={columns} />
      {hovered && <TurnTip turn={hovered} thread={thread} at={hover} width={width} />}
    </div>
  );
}

interface OverlayProps {
  state: TimelineState;
  columns: Columns;
}

function Cursor({ state: { selected, selectedIndex, range }, columns }: OverlayProps): ReactNode {
  if (selectedIndex === null || selectedIndex < range.start || selectedIndex >= range.end) {
    return null;
  }
  const { left, width } = columns.barOf(columns.around(selectedIndex));
  return (
    <div aria-hidden className={styles.cursor} style={{ translate: left, width }}>
      <span>{selected?.number}</span>
    </div>
  );
}

/** A fork begins with turns that its origin paid for. */
function Inherited({ state: { thread, range }, columns }: OverlayProps): ReactNode {
  const end = Math.min(range.end, thread.turns.findLastIndex(({ inherited }) => inherited) + 1);
  if (end <= range.start) return null;
  const style = columns.extentOf({ start: range.start, end });
  return <div aria-hidden className={styles.inherited} style={style} />;
}
