import { type Coverage, type Day, lengthOf } from '@burnwhy/contract';
import { formatDay } from '../format/dates';
import { formatCount, formatPercent, formatUsd, people, plural } from '../format/numbers';

export interface CoverageFact {
  id: 'people' | 'history' | 'prices';
  text: string;
  /** It makes the figures, or their change, say more than they should. */
  caution: boolean;
}

/** From this share of the people or of the requests on, a gap can distort a total. */
const MATERIAL = 0.1;

function peopleFact({ current, previous }: Coverage, comparable: boolean): CoverageFact {
  const { newPeople, newPeopleUsd } = current;
  const reporting = `${people(current.people)} reporting`;
  // Where history starts everyone is new, which its own fact says better.
  if (!comparable || newPeople === 0 || previous.coveredDays === 0) {
    return { id: 'people', text: reporting, caution: false };
  }
  const spent = newPeopleUsd === null ? '' : ` (${formatUsd(newPeopleUsd)})`;
  const text = `${reporting}, ${formatCount(newPeople)} new${spent}`;
  return { id: 'people', text, caution: newPeople >= MATERIAL * current.people };
}

function historyFact(coverage: Coverage, comparable: boolean, today: Day): CoverageFact {
  const { historyFrom, previous } = coverage;
  const start = historyFrom ? `History from ${formatDay(historyFrom, today)}` : 'No history';
  const days = lengthOf(previous);
  if (!comparable || previous.coveredDays >= days) {
    return { id: 'history', text: start, caution: false };
  }
  const gap =
    previous.coveredDays === 0
      ? 'so no earlier period to compare'
      : `so only ${formatCount(previous.coveredDays)} of the ${plural(days, 'day')} before`;
  return { id: 'history', text: `${start}, ${gap}`, caution: true };
}

function priceFacts(share: number | null): CoverageFact[] {
  if (share === null) return [];
  if (share === 0) return [{ id: 'prices', text: 'All requests priced', caution: false }];
  const size = share < 0.001 ? 'Under 0.1%' : formatPercent(share);
  return [{ id: 'prices', text: `${size} of requests unpriced`, caution: share >= MATERIAL }];
}

export function coverageFacts(coverage: Coverage, comparable: boolean, today: Day): CoverageFact[] {
  return [
    peopleFact(coverage, comparable),
    historyFact(coverage, comparable, today),
    ...priceFacts(coverage.current.unpricedShare),
  ];
}
