import { type DOMAttributes, type PointerEvent, useState } from 'react';
import { type Columns, heaviestIn } from './columns';
import type { Lane } from './lanes';
import { fitted, type Range, sizeOf } from './range';
import type { TimelineState } from './use-timeline';

/** In pixels. Anything shorter is a click by an unsteady hand. */
const SHORTEST_DRAG = 8;

export interface Spot {
  x: number;
  y: number;
  /** Of the turn that is drawn there. */
  index: number;
}

interface Pointer {
  hover: Spot | null;
  dragged: Range | null;
  handlers: DOMAttributes<HTMLElement>;
}

function laneAt(lanes: readonly Lane[], y: number): Lane | undefined {
  let bottom = 0;
  return lanes.find(({ height }) => (bottom += height) > y);
}

/** A click selects the turn that is drawn under the pointer, and a drag zooms. */
export function usePointer(state: TimelineState, columns: Columns): Pointer {
  const [spot, setSpot] = useState<Spot | null>(null);
  const [pressedAt, setPressedAt] = useState<number | null>(null);
  const { turns } = state.thread;

  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const weights = laneAt(state.lanes, y)?.weights ?? [];
    return { x, y, index: heaviestIn(columns.around(columns.indexAt(x)), weights) };
  }

  function draggedTo(x: number): Range | null {
    if (pressedAt === null || Math.abs(x - pressedAt) < SHORTEST_DRAG) return null;
    const [start, last] = [Math.min(x, pressedAt), Math.max(x, pressedAt)];
    return { start: columns.indexAt(start), end: columns.indexAt(last) + 1 };
  }

  function leave(): void {
    setSpot(null);
    setPressedAt(null);
  }

  return {
    hover: spot,
    dragged: spot && draggedTo(spot.x),
    handlers: {
      onPointerMove: (event) => setSpot(spotOf(event)),
      onPointerLeave: leave,
      onPointerCancel: leave,
      onPointerDown(event) {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setPressedAt(spotOf(event).x);
      },
      onPointerUp(event) {
        if (pressedAt === null) return;
        const { x, index } = spotOf(event);
        const range = draggedTo(x);
        if (range) state.zoomTo(fitted(range.start, sizeOf(range), turns.length));
        else state.select(turns[index] ?? null);
        leave();
      },
    },
  };
}
