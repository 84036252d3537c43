import { SMALLEST_ANONYMOUS_GROUP } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

/** How many people did each kind of work. One person can be on both sides of a pair. */
export interface Sides {
  everyone: number;
  withSeat: number;
  withoutSeat: number;
  covered: number;
  perToken: number;
}

/** With an empty side, a split says no more than the total does. */
function singlesOut(one: number, other: number, minimum: number): boolean {
  const smaller = Math.min(one, other);
  return smaller > 0 && smaller < minimum;
}

/** Why spend may not be split into cash and covered value, or null if it may. */
export function objectionToSplit(sides: Sides, minimumGroupSize: number | null): string | null {
  if (sides.everyone <= 1) return null;

  // Admins know who holds a seat, so this holds even without a minimum.
  const floor = Math.max(minimumGroupSize ?? 0, SMALLEST_ANONYMOUS_GROUP);
  if (singlesOut(sides.withSeat, sides.withoutSeat, floor)) {
    return sides.withSeat <= sides.withoutSeat
      ? t('Fewer than {floor} people worked with a seat, so the split could point to someone.', {
          floor,
        })
      : t('Fewer than {floor} people worked without a seat, so the split could point to someone.', {
          floor,
        });
  }
  if (minimumGroupSize !== null && singlesOut(sides.covered, sides.perToken, minimumGroupSize)) {
    return sides.covered <= sides.perToken
      ? t(
          'Fewer than {minimumGroupSize} people worked on a subscription, so the split could point to someone.',
          { minimumGroupSize },
        )
      : t(
          'Fewer than {minimumGroupSize} people worked per token, so the split could point to someone.',
          { minimumGroupSize },
        );
  }
  return null;
}
