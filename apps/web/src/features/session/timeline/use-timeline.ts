import type { SessionPage, ThreadView, Turn } from '@burnwhy/contract';
import { useMemo } from 'react';
import { usePlace } from '../use-place';
import { type Filter, filterOf } from './filter';
import { type Lane, lanesOf } from './lanes';
import { marksOf } from './marks';
import { Palette } from './palette';
import { formatRange, including, parseRange, type Range } from './range';

/** What the chart, the list and the panel all show, and the ways to change it. */
export interface TimelineState {
  id: string;
  page: SessionPage;
  thread: ThreadView;
  palette: Palette;
  lanes: Lane[];
  filter: Filter | null;
  /** The turns that pass the filter. */
  shown: Turn[];
  range: Range;
  selected: Turn | null;
  /** Of the selected turn, in its thread. */
  selectedIndex: number | null;
  select: (turn: Turn | null, history?: 'push' | 'replace') => void;
  /** The shown turn this many steps from the selected one, or the furthest that there is. */
  stepFrom: (steps: number) => Turn | undefined;
  zoomTo: (range: Range) => void;
  toggleFilter: (id: string) => void;
}

function stepFrom(selected: Turn | null, shown: readonly Turn[], steps: number): Turn | undefined {
  const ahead = shown.filter(
    ({ number }) => !selected || (steps > 0 ? number > selected.number : number < selected.number),
  );
  const reach = Math.min(Math.abs(steps), ahead.length);
  return steps > 0 ? ahead[reach - 1] : ahead[ahead.length - reach];
}

export function useTimeline(id: string, page: SessionPage, thread: ThreadView): TimelineState {
  const [place, move] = usePlace();
  const { view } = page;
  const { turns } = thread;

  // None of this depends on the selection, so stepping repeats none of it.
  const palette = useMemo(() => new Palette(view), [view]);
  const drawn = useMemo(() => {
    const marks = marksOf(view, thread, palette);
    const filter = filterOf(place.only, marks, palette);
    const shown = filter ? thread.turns.filter(filter.matches) : thread.turns;
    return { filter, shown, lanes: lanesOf(thread.turns, marks, palette, filter) };
  }, [view, thread, palette, place.only]);

  const isFollowing = place.follow === 1;
  const index = isFollowing
    ? turns.length - 1
    : turns.findIndex(({ number }) => number === place.turn);
  const selected = turns[index] ?? null;
  const asked = parseRange(place.range, turns.length);
  const { start, end } = isFollowing ? including(asked, index) : asked;
  const range = useMemo(() => ({ start, end }), [start, end]);

  return {
    id,
    page,
    thread,
    palette,
    ...drawn,
    range,
    selected,
    selectedIndex: selected && index,
    select(turn, history) {
      const inView = turn ? including(range, turns.indexOf(turn)) : range;
      const change = { turn: turn?.number ?? null, range: formatRange(inView, turns.length) };
      move({ ...change, follow: null }, history);
    },
    stepFrom: (steps) => stepFrom(selected, drawn.shown, steps),
    zoomTo: (next) => move({ range: formatRange(next, turns.length) }, 'replace'),
    toggleFilter: (only) => move({ only: only === place.only ? null : only }),
  };
}
