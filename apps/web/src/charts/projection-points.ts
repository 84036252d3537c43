import type { Day, Projection } from '@burnwhy/contract';

export interface ProjectionPoint {
  day: Day;
  /** Since the month began. Null after today. */
  spent: number | null;
  /** Null where there is no projection, and for the days before it starts. */
  projected: number | null;
}

/** Running totals. The projection leaves from the last whole day, since today is still going. */
export function projectionPoints(
  { days, projectedUsd }: Pick<Projection, 'days' | 'projectedUsd'>,
  today: Day,
): ProjectionPoint[] {
  let [spent, expected] = [0, 0];
  return days.map(({ day, usd, expectedUsd }, index) => {
    spent += usd;
    expected += expectedUsd;
    const isProjected = projectedUsd !== null && (days[index + 1]?.day ?? today) >= today;
    return {
      day,
      spent: day <= today ? spent : null,
      projected: isProjected ? spent + expected : null,
    };
  });
}
