import type { SpendChange } from '@burnwhy/contract';
import { type CauseSum, ROUNDING } from '../facts/sums';
import {
  Locator,
  rateTrendOf,
  repoToCross,
  type Suspect,
  trendOf,
  type Where,
} from './concentration';
import {
  type Factors,
  factorsOf,
  filledFrom,
  isPaid,
  type Periods,
  type PeriodSums,
} from './factors';
import { modelShiftOf } from './model-shift';
import {
  activityWording,
  causeWording,
  driverOf,
  type Finding,
  headlineOf,
  modelsWording,
  peopleWording,
} from './sentences';
import { type Factor, leverage } from './shapley';
import { talliesByCause, tallyOf } from './tally';

/** A finding whose place is not yet settled. */
type Lead = Omit<Finding, keyof Where> & { suspects: Suspect[] };

/** A change, explained but for the few repositories that need a closer look. */
export interface Inquiry {
  reposToCross: string[];
  /** Takes the later period's sums in those, by repository, model and client version at once. */
  conclude: (crossed: readonly CauseSum[]) => SpendChange;
}

function peopleFinding(periods: Periods, usd: number): Lead {
  return { kind: 'people', name: null, usd, suspects: [], wording: peopleWording(periods) };
}

function activityFinding(periods: Periods, locator: Locator, usd: number): Lead {
  const requests = tallyOf(periods, (cell) => cell.requests);
  const people = { before: periods.before.people, after: periods.after.people };
  // A new model or client gains every request that the old one loses, which says nothing.
  const suspects = locator.suspects(trendOf(requests, people), ['repo']);
  return { kind: 'activity', name: null, usd, suspects, wording: activityWording(periods) };
}

function modelsFinding(periods: Periods, locator: Locator, usd: number): Lead {
  const trend = rateTrendOf(
    tallyOf(periods, (cell) => cell.usd),
    locator.work,
  );
  const shift = modelShiftOf(periods);
  return {
    kind: 'models',
    name: shift?.model ?? null,
    usd,
    suspects: locator.suspects(trend, ['repo', 'clientVersion']),
    wording: modelsWording(periods, shift, usd > 0),
  };
}

/** The last factor is a sum, so each cause takes the part that its own change is of it. */
function causeFindings(periods: Periods, locator: Locator, usdPerWeight: number): Lead[] {
  const { before, after } = periods;
  if (before.usd === 0 || after.usd === 0) return [];
  const requests = tallyOf(periods, (cell) => (isPaid(cell) ? cell.requests : 0));
  return talliesByCause(periods).map(({ cause, weight }) => {
    const perRequest = {
      before: weight.total.before / before.paidRequests,
      after: weight.total.after / after.paidRequests,
    };
    // A place without the cause moves its average by coming or going, but it did not change there.
    const greater = perRequest.after > perRequest.before ? 'after' : 'before';
    return {
      ...cause,
      usd: (perRequest.after - perRequest.before) * usdPerWeight,
      suspects: locator
        .suspects(rateTrendOf(weight, requests))
        .filter(({ dimension, value }) => weight.of(dimension, value)[greater] > 0),
      wording: causeWording(cause, perRequest),
    };
  });
}

/** Splits the change in spend between two periods into drivers that add up to it. */
export function inquireIntoChange(earlier: PeriodSums, later: PeriodSums): Inquiry {
  const [before, after] = [factorsOf(earlier), factorsOf(later)];
  const periods = { before: filledFrom(before, after), after: filledFrom(after, before) };
  const factor = (valueOf: (period: Factors) => number): Factor => ({
    before: valueOf(periods.before),
    after: valueOf(periods.after),
  });
  const people = factor((period) => period.people);
  const activity = factor((period) => period.activity);
  const price = factor((period) => period.price);
  const weight = factor((period) => period.weight);

  const usdPerUnit = (changed: Factor): number =>
    leverage([people, activity, price, weight].filter((other) => other !== changed));
  const usdOf = (changed: Factor): number => (changed.after - changed.before) * usdPerUnit(changed);
  const locator = new Locator(periods);
  const leads = [
    peopleFinding(periods, usdOf(people)),
    activityFinding(periods, locator, usdOf(activity)),
    modelsFinding(periods, locator, usdOf(price)),
    ...causeFindings(periods, locator, usdPerUnit(weight)),
  ]
    .filter(({ usd }) => Math.abs(usd) > Math.max(before.usd, after.usd) * ROUNDING)
    .sort((left, right) => Math.abs(right.usd) - Math.abs(left.usd));

  function conclude(crossed: readonly CauseSum[]): SpendChange {
    const cells = after.weigh(crossed);
    const findings = leads.map(({ suspects, ...lead }): Finding => {
      const where = locator.locate(suspects, cells);
      return { ...lead, ...where, model: lead.kind === 'models' ? lead.name : where.model };
    });
    return {
      before: before.usd,
      after: after.usd,
      headline: headlineOf(periods, findings),
      drivers: findings.map(driverOf),
    };
  }

  const repos = leads.flatMap(({ suspects }) => repoToCross(suspects) ?? []);
  return { reposToCross: [...new Set(repos)], conclude };
}
