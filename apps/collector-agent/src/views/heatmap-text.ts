import { heatmapOf, type HeatCell, type OwnUsage } from '@burnwhy/contract';
import { pageWidth } from '../terminal/layout';
import { colors } from '../terminal/output';

const SHADES = ['·', '░', '▒', '▓', '█'];
const WEEKDAYS = ['Mon', '', 'Wed', '', 'Fri', '', 'Sun'];
const MARGIN = 6;

const month = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC', month: 'short' });

/** Each month's name stands over its first Monday. */
function monthsOver(weeks: readonly HeatCell[][]): string {
  return weeks.reduce((line, [monday], column) => {
    const date = new Date(monday?.day ?? NaN);
    return date.getUTCDate() <= 7 ? line.padEnd(column) + month.format(date) : line;
  }, '');
}

function shadeOf(cell: HeatCell | undefined): string {
  if (!cell) return '';
  const shade = SHADES[cell.level] ?? '';
  return cell.level === 0 ? colors.dim(shade) : colors.yellow(shade);
}

export function heatmapText(usage: OwnUsage): string[] {
  const weeks = heatmapOf(usage).slice(MARGIN - Math.max(pageWidth(), 2 * MARGIN));
  return [
    colors.dim(' '.repeat(MARGIN) + monthsOver(weeks)),
    ...WEEKDAYS.map(
      (name, weekday) =>
        colors.dim(`  ${name}`.padEnd(MARGIN)) +
        weeks.map((week) => shadeOf(week[weekday])).join(''),
    ),
  ];
}
