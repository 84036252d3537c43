import { sumOf, type Turn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { formatCompact, formatUsdTick } from '../../../format/numbers';
import type { Filter } from './filter';
import type { Mark, Part } from './marks';
import { CAUSE_COLORS, type Palette } from './palette';

/** One row of the timeline. */
export interface Lane {
  id: string;
  label: string;
  /** In pixels. */
  height: number;
  /** A turn's bar, from the bottom up. */
  partsOf: (turn: Turn) => Part[];
  /** The sum of each turn's parts. */
  weights: number[];
  /** A row of marks has a colour, and a row of bars has a scale. */
  color?: string;
  formatTick?: (value: number) => string;
}

type Plan = Omit<Lane, 'weights'>;

const MARK_HEIGHT = 24;
const FADED = 'var(--line-strong)';

function markLane(mark: Mark): Plan {
  const { id, label, color } = mark;
  function partsOf(turn: Turn): Part[] {
    const part = mark.in(turn);
    return part ? [part] : [];
  }
  return { id, label, color, height: MARK_HEIGHT, partsOf };
}

function contextLane(palette: Palette, filter: Filter | null): Plan {
  const places = new Map(palette.series.map(({ id }, place) => [id, place]));
  function partsOf({ context }: Turn): Part[] {
    const parts = palette.series.map(({ color }) => ({ color, value: 0 }));
    for (const held of filter?.holds ? context.filter(filter.holds) : context) {
      const part = parts[places.get(palette.idOf(held)) ?? parts.length - 1];
      if (part) part.value += held.tokens;
    }
    return parts;
  }
  return { id: 'context', label: t('Context'), height: 176, partsOf, formatTick: formatCompact };
}

const OUTPUT: Plan = {
  id: 'output',
  label: t('Output'),
  height: 56,
  partsOf: ({ usage }) => [{ color: CAUSE_COLORS.output, value: usage?.output ?? 0 }],
  formatTick: formatCompact,
};

const COST: Plan = {
  id: 'cost',
  label: t('Cost'),
  height: 56,
  partsOf: ({ usd, rebuild }) => [
    { color: 'var(--text-muted)', value: (usd ?? 0) - (rebuild?.usd ?? 0) },
    { color: CAUSE_COLORS['cache-rebuild'], value: rebuild?.usd ?? 0 },
  ],
  formatTick: formatUsdTick,
};

function fadedUnless(filter: Filter | null, plan: Plan): Plan {
  if (!filter) return plan;
  const partsOf = (turn: Turn): Part[] =>
    plan.partsOf(turn).map((part) => (filter.matches(turn) ? part : { ...part, color: FADED }));
  return { ...plan, partsOf };
}

/** A lane for which the agent records nothing is left out, since unknown is not zero. */
export function lanesOf(
  turns: readonly Turn[],
  marks: readonly Mark[],
  palette: Palette,
  filter: Filter | null,
): Lane[] {
  const plans = [
    ...marks.map((mark) => fadedUnless(filter, markLane(mark))),
    ...(turns.some(({ context }) => context.length > 0) ? [contextLane(palette, filter)] : []),
    ...(turns.some(({ usage }) => usage?.output) ? [fadedUnless(filter, OUTPUT)] : []),
    ...(turns.some(({ usd }) => usd) ? [fadedUnless(filter, COST)] : []),
  ];
  return plans.map((plan) => ({
    ...plan,
    weights: turns.map((turn) => sumOf(plan.partsOf(turn), ({ value }) => value)),
  }));
}
