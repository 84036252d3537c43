import { colors } from './output';
import { widthOf } from './width';

const GAP = '  ';
const NARROWEST_NAME = 12;

export interface Table {
  header: string[];
  rows: string[][];
  footer?: string[];
  /** The columns that hold words. The first of them gives way when room is short. */
  textColumns?: number[];
}

/** Words are set to the left and figures to the right. */
export function renderTable(table: Table, width: number): string[] {
  const { header, rows, footer, textColumns = [0] } = table;
  const all = [header, ...rows, footer ?? []];
  const widths = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, widthOf(row[column] ?? '')), 0),
  );
  const [yielding = 0] = textColumns;
  const natural = widths[yielding] ?? 0;
  const excess = widths.reduce((sum, one) => sum + GAP.length + one, -GAP.length) - width;
  widths[yielding] = Math.min(natural, Math.max(natural - excess, NARROWEST_NAME));

  const renderCell = (cell: string, column: number): string => {
    const room = widths[column] ?? 0;
    const fitted = shortened(cell, room);
    const padding = ' '.repeat(room - widthOf(fitted));
    return textColumns.includes(column) ? fitted + padding : padding + fitted;
  };
  const render = (row: string[]): string => row.map(renderCell).join(GAP).trimEnd();
  return [
    colors.dim(render(header)),
    ...rows.map(render),
    ...(footer ? [colors.bold(render(footer))] : []),
  ];
}

/** Keeps the end, which is what tells one repository or model from the next. */
function shortened(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const kept = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  while (widthOf(kept.join('')) >= width) kept.shift();
  return `…${kept.join('')}`;
}
