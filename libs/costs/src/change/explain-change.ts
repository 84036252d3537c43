import type { SpendChange } from '@burnwhy/contract';
import { sumOf } from '../collections';
import { ROUNDING } from '../facts/sums';
import { keyOf, totalByCause } from '../ledger/causes';
import { concentrationOf, EVERYWHERE } from './concentration';
import { contributions, type Periods, rateContributions } from './contributions';
import { type Factors, factorsOf, filledFrom, isPaid, type PeriodSums } from './factors';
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

function peopleFinding(periods: Periods, usd: number): Finding {
  return { kind: 'people', name: null, usd, ...EVERYWHERE, wording: peopleWording(periods) };
}

function activityFinding(periods: Periods, usd: number): Finding {
  const parts = contributions(
    periods,
    ({ requests }) => requests,
    ({ people }) => people,
  );
  // A new model or client gains every request that the old one loses, which says nothing.
  const where = concentrationOf(parts, ['repo']);
  return { kind: 'activity', name: null, usd, ...where, wording: activityWording(periods) };
}

function modelsFinding(periods: Periods, usd: number): Finding {
  const parts = rateContributions(
    periods,
    (cell) => cell.usd,
    (cell) => cell.weight,
  );
  const shift = modelShiftOf(periods);
  const model = shift?.model ?? null;
  const where = { ...concentrationOf(parts, ['repo', 'clientVersion']), model };
  return { kind: 'models', name: model, usd, ...where, wording: modelsWording(shift, usd > 0) };
}

/** The last factor is a sum, so each cause takes the part that its own change is of it. */
function causeFindings(periods: Periods, usdPerWeight: number): Finding[] {
  const { before, after } = periods;
  const causes = totalByCause([...before.cells, ...after.cells].flatMap(({ charges }) => charges));
  return causes.map(({ kind, name }) => {
    const key = keyOf({ kind, name });
    const weight = { before: before.weights.get(key) ?? 0, after: after.weights.get(key) ?? 0 };
    const parts = rateContributions(
      periods,
      (cell) => cell.weights.get(key) ?? 0,
      (cell) => (isPaid(cell) ? cell.requests : 0),
    );
    return {
      kind,
      name,
      usd: (weight.after - weight.before) * usdPerWeight,
      ...concentrationOf(parts),
      wording: causeWording({ kind, name }, weight),
    };
  });
}

/** Splits the change in spend between two periods into drivers that add up to it. */
export function explainChange(earlier: PeriodSums, later: PeriodSums): SpendChange {
  const [before, after] = [factorsOf(earlier), factorsOf(later)];
  const periods = { before: filledFrom(before, after), after: filledFrom(after, before) };
  const factor = (valueOf: (period: Factors) => number): Factor => ({
    before: valueOf(periods.before),
    after: valueOf(periods.after),
  });
  const people = factor((period) => period.people);
  const activity = factor((period) => period.activity);
  const price = factor((period) => period.price);
  const weight = factor((period) => sumOf(period.weights.values(), (part) => part));

  const usdPerUnit = (changed: Factor): number =>
    leverage([people, activity, price, weight].filter((other) => other !== changed));
  const usdOf = (changed: Factor): number => (changed.after - changed.before) * usdPerUnit(changed);
  const findings = [
    peopleFinding(periods, usdOf(people)),
    activityFinding(periods, usdOf(activity)),
    modelsFinding(periods, usdOf(price)),
    ...causeFindings(periods, usdPerUnit(weight)),
  ]
    .filter(({ usd }) => Math.abs(usd) > Math.max(before.usd, after.usd) * ROUNDING)
    .sort((left, right) => Math.abs(right.usd) - Math.abs(left.usd));

  return {
    before: before.usd,
    after: after.usd,
    headline: headlineOf(periods, findings),
    drivers: findings.map(driverOf),
  };
}
