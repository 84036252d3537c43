/** For `floor`, the value is in milliseconds and the target is a multiple of the floor. */
export type Unit = 'floor' | 'ms' | 'MB' | '%' | 'count';

export interface Figure {
  label: string;
  value: number;
  unit: Unit;
  /** The target. A figure without one is there for comparison. */
  atMost?: number;
  note?: string;
}

const LABEL_WIDTH = 50;
const CELL_WIDTH = 15;

export const megabytes = (bytes: number): number => bytes / 1e6;

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

const FORMATS: Record<Unit, (value: number) => string> = {
  floor: (ratio) => `${ratio.toFixed(2)} × floor`,
  ms: formatDuration,
  MB: (value) => `${value.toFixed(0)} MB`,
  '%': (value) => `${value.toFixed(2)}%`,
  count: String,
};

/** The value in the target's terms. */
const scoreOf = ({ value, unit }: Figure, floorMs: number): number =>
  unit === 'floor' ? value / floorMs : value;

export function isMet(figure: Figure, floorMs: number): boolean {
  return figure.atMost === undefined || scoreOf(figure, floorMs) <= figure.atMost;
}

function row(label: string, cells: string[], ending: string): string {
  const columns = cells.map((cell) => cell.padStart(CELL_WIDTH)).join('');
  return `${label.padEnd(LABEL_WIDTH)}${columns}  ${ending}`.trimEnd();
}

export const HEADER = row('', ['Measured', 'Ratio', 'At most'], 'Verdict');

export function formatFigure(figure: Figure, floorMs: number): string {
  const { label, value, unit, atMost, note = '' } = figure;
  const format = FORMATS[unit];
  const measured =
    unit === 'floor' ? [formatDuration(value), format(value / floorMs)] : [format(value), ''];
  const target = atMost === undefined ? '' : format(atMost);
  const verdict = isMet(figure, floorMs) ? 'met' : 'MISSED';
  return row(label, [...measured, target], `${(target && verdict).padEnd(7)} ${note}`);
}
