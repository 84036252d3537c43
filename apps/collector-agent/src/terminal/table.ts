import stringWidth from 'string-width';
import { colors } from './output';

const GAP = '  ';
const NARROWEST_NAME = 12;

export interface Table {
  header: string[];
  rows: string[][];
  footer: string[];
}

/** Names on the left and figures on the right. Only the names give way to fit `width`. */
export function renderTable({ header, rows, footer }: Table, width: number): string[] {
  const all = [header, ...rows, footer];
  const [widestName = 0, ...figureWidths] = header.map((_, column) =>
    all.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  const figuresWidth = figureWidths.reduce((sum, figure) => sum + GAP.length + figure, 0);
  const nameWidth = Math.min(widestName, Math.max(width - figuresWidth, NARROWEST_NAME));

  const render = ([name = '', ...figures]: string[]): string => {
    const fitted = shortened(name, nameWidth);
    const cells = figures.map((figure, column) => figure.padStart(figureWidths[column] ?? 0));
    return [fitted + ' '.repeat(nameWidth - stringWidth(fitted)), ...cells].join(GAP).trimEnd();
  };
  return [colors.dim(render(header)), ...rows.map(render), colors.bold(render(footer))];
}

/** Keeps the end, which is what tells one repository or model from the next. */
function shortened(name: string, width: number): string {
  if (stringWidth(name) <= width) return name;
  const kept = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  while (stringWidth(kept.join('')) >= width) kept.shift();
  return `…${kept.join('')}`;
}
