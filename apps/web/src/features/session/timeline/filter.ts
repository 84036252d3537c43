import type { Turn } from '@burnwhy/contract';
import { type Mark, toolMark } from './marks';
import type { Palette } from './palette';

type ContextPart = Turn['context'][number];

/** What the legend has singled out. */
export interface Filter {
  id: string;
  label: string;
  matches: (turn: Turn) => boolean;
  /** The part of the context to draw alone. Null leaves the whole stack. */
  holds: ((part: ContextPart) => boolean) | null;
}

const TOOL = 'tool:';

/** Null for no filter, and for one that means nothing in this thread. */
export function filterOf(id: string | null, marks: Mark[], palette: Palette): Filter | null {
  if (id === null) return null;
  if (id.startsWith(TOOL)) {
    // Any tool can be singled out, even one without a row of its own.
    const tool = id.slice(TOOL.length);
    const mark = toolMark(tool, palette);
    const holds = ({ kind, name }: ContextPart): boolean => kind === 'tool' && name === tool;
    return { id, label: tool, matches: (turn) => mark.in(turn) !== null, holds };
  }

  const mark = marks.find((one) => one.id === id);
  const series = palette.series.find((one) => one.id === id);
  const inSeries = (part: ContextPart): boolean => palette.idOf(part) === id;
  const holds = series ? inSeries : null;
  if (mark) return { id, label: mark.label, matches: (turn) => mark.in(turn) !== null, holds };
  if (!series) return null;
  return { id, label: series.label, matches: ({ context }) => context.some(inSeries), holds };
}
