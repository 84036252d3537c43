import { ratio, sumOf } from '../collections';
import { type Cell, cellsOf, type SpendSums } from '../facts/sums';
import { keyOf } from '../ledger/causes';

/** A period's facts, and how many people have any in it. */
export interface PeriodSums extends SpendSums {
  people: number;
}

export interface WeighedCell extends Cell {
  /** Cost over the model's input price: the work done, whatever it was done on. */
  weight: number;
  /** The same by cause. */
  weights: Map<string, number>;
}

/** Spend = people × activity × price × the sum of `weights`. */
export interface Factors {
  usd: number;
  cells: WeighedCell[];
  people: number;
  requests: number;
  /** Requests per person. */
  activity: number;
  /** Dollars per weight. */
  price: number;
  /** Weight per request, by cause. Empty when nothing was paid for. */
  weights: Map<string, number>;
}

export interface Periods {
  before: Factors;
  after: Factors;
}

export function isPaid({ unitPrice }: Cell): boolean {
  return unitPrice > 0;
}

function weightsOf({ charges, unitPrice }: Cell): Map<string, number> {
  return new Map(charges.map((charge) => [keyOf(charge), ratio(charge.usd, unitPrice)]));
}

export function factorsOf(sums: PeriodSums): Factors {
  const cells = cellsOf(sums);
  const paid = cells.filter(isPaid);
  const usd = sumOf(cells, (cell) => cell.usd);
  // Fees can be paid without a request, and a product of factors must still come to them.
  const paidRequests = Math.max(
    sumOf(paid, (cell) => cell.requests),
    Number(usd > 0),
  );
  const requests = paidRequests + sumOf(cells, (cell) => (isPaid(cell) ? 0 : cell.requests));
  const people = requests > 0 ? Math.max(sums.people, 1) : 0;

  const weights = new Map<string, number>();
  for (const [key, weight] of paid.flatMap((cell) => [...weightsOf(cell)])) {
    weights.set(key, (weights.get(key) ?? 0) + weight / paidRequests);
  }

  // A free or unpriced request is taken to weigh the average, so that moving work to such a model
  // shows as a change of model, and not as every cause shrinking.
  const average = sumOf(weights.values(), (weight) => weight);
  return {
    usd,
    cells: cells.map((cell) => ({
      ...cell,
      weight: isPaid(cell) ? cell.usd / cell.unitPrice : cell.requests * (average || 1),
      weights: weightsOf(cell),
    })),
    people,
    requests,
    activity: ratio(requests, people),
    price: ratio(usd, average * requests),
    weights,
  };
}

/** What a period has nothing to measure by is held as in the other, so it explains nothing. */
export function filledFrom(period: Factors, other: Factors): Factors {
  if (period.requests === 0) return { ...other, people: 0, requests: 0, usd: 0 };
  return period.usd === 0 ? { ...period, weights: other.weights } : period;
}
