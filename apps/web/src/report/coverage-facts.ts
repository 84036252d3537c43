import { type Coverage, type Day, lengthOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { formatDay } from '../format/dates';
import { formatPercent, formatUsd } from '../format/numbers';

export interface CoverageFact {
  id: 'people' | 'history' | 'prices';
  text: string;
  /** It makes the figures, or their change, say more than they should. */
  caution: boolean;
}

/** From this share of the people or of the requests on, a gap can distort a total. */
const MATERIAL = 0.1;

function peopleFact({ current, previous }: Coverage, comparable: boolean): CoverageFact {
  const { people, newPeople, newPeopleUsd } = current;
  // Where history starts everyone is new, which its own fact says better.
  if (!comparable || newPeople === 0 || previous.coveredDays === 0) {
    const text = t('{people, plural, one {# person} other {# people}} reporting', { people });
    return { id: 'people', text, caution: false };
  }
  const counts = t(
    '{people, plural, one {# person} other {# people}} reporting, {newPeople, number} new',
    { people, newPeople },
  );
  const text =
    newPeopleUsd === null
      ? counts
      : t('{text} ({aside})', { text: counts, aside: formatUsd(newPeopleUsd) });
  return { id: 'people', text, caution: newPeople >= MATERIAL * people };
}

function historyFact(coverage: Coverage, comparable: boolean, today: Day): CoverageFact {
  const { historyFrom, previous } = coverage;
  const start = historyFrom
    ? t('History from {day}', { day: formatDay(historyFrom, today) })
    : t('No history');
  const days = lengthOf(previous);
  if (!comparable || previous.coveredDays >= days) {
    return { id: 'history', text: start, caution: false };
  }
  const covered = previous.coveredDays;
  const text =
    covered === 0
      ? t('{start}, so no earlier period to compare', { start })
      : t(
          '{start}, so only {covered, number} of the {days, plural, one {# day} other {# days}} before',
          { start, covered, days },
        );
  return { id: 'history', text, caution: true };
}

function priceFacts(share: number | null): CoverageFact[] {
  if (share === null) return [];
  if (share === 0) return [{ id: 'prices', text: t('All requests priced'), caution: false }];
  const text =
    share < 0.001
      ? t('Under 0.1% of requests unpriced')
      : t('{share} of requests unpriced', { share: formatPercent(share) });
  return [{ id: 'prices', text, caution: share >= MATERIAL }];
}

export function coverageFacts(coverage: Coverage, comparable: boolean, today: Day): CoverageFact[] {
  return [
    peopleFact(coverage, comparable),
    historyFact(coverage, comparable, today),
    ...priceFacts(coverage.current.unpricedShare),
  ];
}
