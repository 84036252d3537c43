import type { Day } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { CommandError, EXIT } from '../errors';

export interface DayOptions {
  from?: Day;
  to?: Day;
}

/** Tells whether a span of days touches the days asked for. */
export function dayFilter({ from, to }: DayOptions): (first: Day, last?: Day) => boolean {
  if (from && to && from > to) {
    throw new CommandError(t('--to {to} is before --from {from}.', { to, from }), EXIT.usage);
  }
  return (first, last = first) => (!from || last >= from) && (!to || first <= to);
}
