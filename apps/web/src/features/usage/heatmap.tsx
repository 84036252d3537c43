import { type Day, HEAT_LEVELS, type HeatCell, heatmapOf, type OwnUsage } from '@burnwhy/contract';
import { locale, t, tAs } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatDay } from '../../format/dates';
import { formatUsd } from '../../format/numbers';
import styles from './heatmap.module.css';

const weekday = new Intl.DateTimeFormat(locale(), { timeZone: 'UTC', weekday: 'short' });
/** Every other one is named, from Monday, which 2024 began on. */
const WEEKDAYS = Array.from({ length: 7 }, (_, row) =>
  row % 2 === 0 ? weekday.format(Date.UTC(2024, 0, 1 + row)) : '',
);
const LEVELS = Array.from({ length: HEAT_LEVELS + 1 }, (_, level) => level);

const month = new Intl.DateTimeFormat(locale(), { timeZone: 'UTC', month: 'short' });

/** A month's name stands over its first Monday. */
function monthOver([monday]: HeatCell[]): string {
  const date = new Date(monday?.day ?? NaN);
  return date.getUTCDate() <= 7 ? month.format(date) : '';
}

function describe({ day, total }: HeatCell, today: Day): string {
  const date = formatDay(day, today);
  return total
    ? t('{date}: {count, plural, one {# request} other {# requests}}, {cost}', {
        date,
        count: total.requests,
        cost: formatUsd(total.usd),
      })
    : t('{date}: nothing', { date });
}

export function Heatmap({ usage }: { usage: OwnUsage }): ReactNode {
  const label = t(
    'Requests on each day of twelve months, {count, plural, one {# day} other {# days}} active',
    { count: usage.days.length },
  );
  return (
    <>
      {/* Where it has to scroll, it starts at today, and a keyboard must be able to scroll it. */}
      <div className={styles.scroller} role="img" aria-label={label} tabIndex={0}>
        <div className={styles.grid}>
          {['', ...WEEKDAYS].map((name, row) => (
            <span key={row} className={styles.weekday}>
              {name}
            </span>
          ))}
          {heatmapOf(usage).flatMap((week, column, { length }) => [
            <span key={column} className={styles.month}>
              {column < length - 1 && monthOver(week)}
            </span>,
            ...week.map((cell) => (
              <span
                key={cell.day}
                className={styles.cell}
                data-level={cell.level}
                title={describe(cell, usage.today)}
              />
            )),
          ])}
        </div>
      </div>
      <p className={styles.legend} aria-hidden>
        {t('Fewer requests')}
        {LEVELS.map((level) => (
          <span key={level} className={styles.cell} data-level={level} />
        ))}
        {tAs('requests', 'More')}
      </p>
    </>
  );
}
