import { heatmapOf, type HeatCell, type OwnUsage } from '@burnwhy/contract';
import { locale, t } from '@burnwhy/messages';
import { pageWidth } from '../terminal/layout';
import { colors } from '../terminal/output';
import { padded } from '../terminal/width';

const SHADES = ['·', '░', '▒', '▓', '█'];
/** From Monday to Sunday, with every other one named. */
const WEEKDAYS = [t('Mon'), '', t('Wed'), '', t('Fri'), '', t('Sun')];
const MARGIN = 6;

const month = new Intl.DateTimeFormat(locale(), { timeZone: 'UTC', month: 'short' });

/** Each month's name stands over its first Monday. */
function monthsOver(weeks: readonly HeatCell[][]): string {
  return weeks.reduce((line, [monday], column) => {
    const date = new Date(monday?.day ?? NaN);
    return date.getUTCDate() <= 7 ? padded(line, column) + month.format(date) : line;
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
        colors.dim(padded(`  ${name}`, MARGIN)) +
        weeks.map((week) => shadeOf(week[weekday])).join(''),
    ),
  ];
}
