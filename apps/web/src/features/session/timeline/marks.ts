import type { SessionEvent, SessionView, Severity, ThreadView, Turn } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { callsOf, notableRebuild, spans, subagentsOf } from '../threads';
import { CAUSE_COLORS, type Palette } from './palette';

/** A colour, and how much of it. */
export interface Part {
  color: string;
  value: number;
}

/** One kind of thing that happens in some turns. It has a row on the timeline, and is a filter. */
export interface Mark {
  id: string;
  label: string;
  color: string;
  /** Null in a turn without it. Where turns must share a pixel, the greatest value is drawn. */
  in: (turn: Turn) => Part | null;
}

const FAILED = 'var(--bad)';

const SEVERITY_PARTS: Record<Severity, Part> = {
  info: { color: 'var(--series-other)', value: 1 },
  warning: { color: 'var(--series-4)', value: 2 },
  critical: { color: FAILED, value: 3 },
};

function counting(id: string, label: string, color: string, count: (turn: Turn) => number): Mark {
  const partIn = (turn: Turn): Part | null => {
    const value = count(turn);
    return value > 0 ? { color, value } : null;
  };
  return { id, label, color, in: partIn };
}

function eventsThat(counts: (event: SessionEvent) => boolean): (turn: Turn) => number {
  return ({ events }) => events.filter(counts).length;
}

export function isTyped(event: SessionEvent): boolean {
  return event.kind === 'prompt' && (event.origin === 'human' || event.origin === 'agent');
}

export function isFailure(event: SessionEvent): boolean {
  return event.kind === 'api-error' || (event.kind === 'call' && event.failed);
}

/** A flag can span most of a thread, and would hide where the others begin. */
function paler({ color, value }: Part): Part {
  return { color: `color-mix(in srgb, ${color} 30%, var(--surface))`, value: value / 10 };
}

function flagMark({ flags }: ThreadView): Mark {
  const worstFirst = flags
    .filter(({ dismissed }) => !dismissed)
    .sort(
      (left, right) => SEVERITY_PARTS[right.severity].value - SEVERITY_PARTS[left.severity].value,
    );
  return {
    id: 'flags',
    label: t('Red flags'),
    color: SEVERITY_PARTS[worstFirst[0]?.severity ?? 'info'].color,
    in: (turn) => {
      const begun = worstFirst.find(({ turns }) => turns.first === turn.number);
      if (begun) return SEVERITY_PARTS[begun.severity];
      const ongoing = worstFirst.find((one) => spans(one, turn));
      return ongoing ? paler(SEVERITY_PARTS[ongoing.severity]) : null;
    },
  };
}

export function toolMark(name: string, palette: Palette): Mark {
  const count = eventsThat((event) => event.kind === 'call' && event.tool === name);
  return counting(`tool:${name}`, name, palette.toolColor(name), count);
}

/** Those that the thread has at all, from the top row down. */
export function marksOf(view: SessionView, thread: ThreadView, palette: Palette): Mark[] {
  const spawning = new Set(subagentsOf(view, thread.id).map(({ spawnedBy }) => spawnedBy?.turn));
  const otherCalls = (turn: Turn): number =>
    callsOf(turn).filter(({ tool }) => !palette.tools.includes(tool)).length;
  const compactions = eventsThat(({ kind }) => kind === 'compaction');
  const rebuilt = (turn: Turn): number => notableRebuild(turn)?.tokens ?? 0;
  return [
    flagMark(thread),
    counting('prompts', t('Prompts'), CAUSE_COLORS.prompts, eventsThat(isTyped)),
    ...palette.tools.map((name) => toolMark(name, palette)),
    counting('tool', t('Other tools'), CAUSE_COLORS.tool, otherCalls),
    counting('subagents', t('Subagents'), 'var(--series-5)', ({ number }) =>
      Number(spawning.has(number)),
    ),
    counting('failures', tAs('events', 'Failures'), FAILED, eventsThat(isFailure)),
    counting('summary', t('Compactions'), CAUSE_COLORS.summary, compactions),
    counting('cache-rebuild', t('Cache rebuilds'), CAUSE_COLORS['cache-rebuild'], rebuilt),
  ].filter((mark) => thread.turns.some((turn) => mark.in(turn) !== null));
}
