import { ratio, sumOf } from '@burnwhy/contract';
import { type CauseSum, type Cell, cellsOf, type SpendSums } from '../facts/sums';

/** What carrying one tool's results cost in one repository, over the unit prices. */
export interface ToolWeight {
  repo: string | null;
  tool: string;
  weight: number;
}

/**
 * A period's facts by model and client version, the same again by repository, and how many people
 * have any. By all three at once, a large team would have too many.
 */
export interface PeriodSums extends SpendSums {
  byRepo: { causes: readonly CauseSum[]; tools: readonly ToolWeight[] };
  people: number;
}

export interface WeighedCell extends Cell {
  /** Cost over the model's input price: the work done, whatever it was done on. */
  weight: number;
}

/** Spend = people × activity × price × weight. */
export interface Factors {
  usd: number;
  cells: WeighedCell[];
  /** Its cells charge all tools as one, which `tools` breaks down. */
  byRepo: { cells: WeighedCell[]; tools: readonly ToolWeight[] };
  /** Weighs other sums of the same period. */
  weigh: (causes: readonly CauseSum[]) => WeighedCell[];
  people: number;
  requests: number;
  /** Requests per person. */
  activity: number;
  /** Dollars per weight. */
  price: number;
  /** Weight per request. */
  weight: number;
  /** The requests that `weight` is an average of. */
  paidRequests: number;
}

export interface Periods {
  before: Factors;
  after: Factors;
}

export function isPaid({ unitPrice }: Cell): boolean {
  return unitPrice > 0;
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

  // A free or unpriced request is taken to weigh the average, so that moving work to such a model
  // shows as a change of model, and not as every cause shrinking.
  const average = ratio(
    sumOf(paid, (cell) => cell.usd / cell.unitPrice),
    paidRequests,
  );
  const weighed = (cell: Cell): WeighedCell => ({
    weight: isPaid(cell) ? cell.usd / cell.unitPrice : cell.requests * (average || 1),
    ...cell,
  });
  const weigh: Factors['weigh'] = (causes) => cellsOf({ causes, tools: [] }).map(weighed);
  return {
    usd,
    cells: cells.map(weighed),
    byRepo: { cells: weigh(sums.byRepo.causes), tools: sums.byRepo.tools },
    weigh,
    people,
    requests,
    activity: ratio(requests, people),
    price: ratio(usd, average * requests),
    weight: average,
    paidRequests,
  };
}

/** What a period has nothing to measure by is held as in the other, so it explains nothing. */
export function filledFrom(period: Factors, other: Factors): Factors {
  if (period.requests === 0) return { ...other, people: 0, requests: 0, usd: 0 };
  return period.usd === 0 ? { ...period, weight: other.weight } : period;
}
