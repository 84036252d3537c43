import {
  capitalised,
  type CauseKind,
  type Charge,
  groupBy,
  type SessionView,
  sumOf,
  ratio,
} from '@burnwhy/contract';
import { causeLabel } from '@burnwhy/sessions';
import { callsOf } from '../threads';

type Cause = Omit<Charge, 'usd'>;

/** One band of the context, and one entry of the legend. */
export interface Series {
  /** The filter that shows it alone. */
  id: string;
  label: string;
  color: string;
}

const TOOL_COLORS = [1, 3, 4, 6, 8].map((slot) => `var(--series-${slot})`);

export const CAUSE_COLORS: Record<CauseKind, string> = {
  startup: 'var(--series-other)',
  summary: 'var(--series-7)',
  prompts: 'var(--series-2)',
  replies: 'color-mix(in srgb, var(--series-5) 70%, var(--surface))',
  tool: 'color-mix(in srgb, var(--series-1) 30%, var(--series-other))',
  unrecorded: 'var(--line-strong)',
  output: 'var(--series-5)',
  'cache-rebuild': 'var(--rise)',
};

/** A tool's name keeps its case. */
export function causeName(cause: Cause): string {
  const label = causeLabel(cause);
  return cause.name !== null && label.startsWith(cause.name) ? label : capitalised(label);
}

/** Both what is called often and what is dear to carry deserve a colour. */
function leadingTools({ threads, causes, toolCalls, total }: SessionView): string[] {
  const calls = threads.flatMap(({ turns }) => turns).flatMap(callsOf);
  const usdOf = (tool: string): number =>
    sumOf(causes, ({ kind, name, usd }) => (kind === 'tool' && name === tool ? usd : 0));
  return Array.from(
    groupBy(calls, ({ tool }) => tool),
    ([tool, { length }]) => ({
      tool,
      weight: ratio(length, toolCalls) + 2 * ratio(usdOf(tool), total.usd ?? 0),
    }),
  )
    .sort((left, right) => right.weight - left.weight)
    .slice(0, TOOL_COLORS.length)
    .map(({ tool }) => tool);
}

/** A session's colours, which are the same in every thread, lane and panel. */
export class Palette {
  /** Those with a colour of their own. */
  readonly tools: string[];
  /** From the bottom of the stack. */
  readonly series: Series[];

  constructor(view: SessionView) {
    this.tools = leadingTools(view);
    const plain = (kind: CauseKind): Cause => ({ kind, name: null });
    const causes: Cause[] = [
      ...(['startup', 'summary', 'prompts', 'replies'] as const).map(plain),
      ...this.tools.map((name): Cause => ({ kind: 'tool', name })),
      ...(['tool', 'unrecorded'] as const).map(plain),
    ];
    this.series = causes.map((cause) => ({
      id: this.idOf(cause),
      label: causeName(cause),
      color: this.colorOf(cause),
    }));
  }

  idOf({ kind, name }: Cause): string {
    return kind === 'tool' && name !== null && this.tools.includes(name) ? `tool:${name}` : kind;
  }

  colorOf({ kind, name }: Cause): string {
    const rank = kind === 'tool' && name !== null ? this.tools.indexOf(name) : -1;
    return TOOL_COLORS[rank] ?? CAUSE_COLORS[kind];
  }

  toolColor(name: string): string {
    return this.colorOf({ kind: 'tool', name });
  }
}
