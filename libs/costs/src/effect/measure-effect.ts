import {
  addDays,
  type CauseKind,
  type Day,
  dollars,
  type Effect,
  percent,
  type Period,
  ratio,
  type Saving,
  sumOf,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type Cell, cellsOf, type SpendSums } from '../facts/sums';
import { causeLabel } from '../ledger/cause-labels';
import { type Cause, cause, keyOf } from '../ledger/causes';

/** The facts on one side of the day that a fix was applied, and how many sessions have any. */
export interface SampleSums extends SpendSums {
  sessions: number;
}

type Fix = Pick<Saving, 'kind' | 'name'>;
type Sample = Effect['before'];

const WINDOW_DAYS = 14;

/** Requests of one session resemble each other, so many of them are not enough. */
const ENOUGH = { sessions: 10, requests: 200 };

/** Work varies by this much from one fortnight to the next without any fix. */
const NOISE = 0.1;

const HISTORY: readonly CauseKind[] = [
  'prompts',
  'replies',
  'tool',
  'summary',
  'unrecorded',
  'cache-rebuild',
];

/** Two weeks on either side, which evens out weekdays. The day itself is part old, part new. */
export function effectPeriods(appliedOn: Day): { before: Period; after: Period } {
  return {
    before: { from: addDays(appliedOn, -WINDOW_DAYS), to: addDays(appliedOn, -1) },
    after: { from: addDays(appliedOn, 1), to: addDays(appliedOn, WINDOW_DAYS) },
  };
}

interface Target {
  label: string;
  includes: (cause: Cause) => boolean;
}

function only(wanted: Cause): Target {
  return { label: causeLabel(wanted), includes: (other) => keyOf(other) === keyOf(wanted) };
}

function targetOf({ kind, name }: Fix): Target {
  switch (kind) {
    case 'cache-lifetime':
      return only(cause('cache-rebuild', 'idle'));
    case 'tool-output':
      return only(cause('tool', name));
    case 'instructions':
      return only(cause('startup'));
    case 'compaction':
      return {
        label: t('conversation history'),
        includes: (other) => HISTORY.includes(other.kind),
      };
    case 'model':
      return { label: t('all work'), includes: () => true };
  }
}

function paidCells(sums: SpendSums): Cell[] {
  return cellsOf(sums).filter(({ unitPrice }) => unitPrice > 0);
}

function sampleOf(sums: SampleSums, costOf: (cell: Cell) => number): Sample {
  const cells = paidCells(sums);
  const requests = sumOf(cells, (cell) => cell.requests);
  const perRequest = (usd: number): number | null => (requests > 0 ? usd / requests : null);
  return {
    sessions: sums.sessions,
    requests,
    usdPerRequest: perRequest(sumOf(cells, costOf)),
    totalUsdPerRequest: perRequest(sumOf(cells, ({ usd }) => usd)),
  };
}

function verdictOf(before: Sample, after: Sample): Effect['verdict'] {
  const isEnough = ({ sessions, requests }: Sample): boolean =>
    sessions >= ENOUGH.sessions && requests >= ENOUGH.requests;
  if (!isEnough(before) || !isEnough(after)) return 'too-few';
  const [was, is] = [before.usdPerRequest ?? 0, after.usdPerRequest ?? 0];
  if (Math.abs(is - was) <= NOISE * was) return 'unchanged';
  return is < was ? 'lower' : 'higher';
}

function summaryOf({ verdict, before, after }: Omit<Effect, 'summary'>, label: string): string {
  const sizeOf = ({ requests, sessions }: Pick<Sample, 'requests' | 'sessions'>): string =>
    t(
      '{requests, plural, one {# request} other {# requests}} in {sessions, plural, one {# session} other {# sessions}}',
      { requests, sessions },
    );
  const sample = t('{before} before, and {after} after', {
    before: sizeOf(before),
    after: sizeOf(after),
  });
  if (verdict === 'too-few') {
    return t('Too few to tell: {sample}. Each side needs {enough}.', {
      sample,
      enough: sizeOf(ENOUGH),
    });
  }
  const [was, is] = [before.usdPerRequest ?? 0, after.usdPerRequest ?? 0];
  const costs = t('from {was} to {is} a request ({sample})', {
    was: dollars(was),
    is: dollars(is),
    sample,
  });
  if (verdict === 'unchanged')
    return t('The cost of {label} barely moved, {costs}.', { label, costs });
  if (was === 0) return t('The cost of {label} rose, {costs}.', { label, costs });
  const size = percent(is / was - 1);
  return verdict === 'lower'
    ? t('The cost of {label} fell {size}, {costs}.', { label, size, costs })
    : t('The cost of {label} rose {size}, {costs}.', { label, size, costs });
}

/** Compares what the causes that a fix addresses cost per request, before and after it. */
export function measureEffect(fix: Fix, earlier: SampleSums, later: SampleSums): Effect {
  const { label, includes } = targetOf(fix);
  const usdOf = ({ charges }: Cell): number =>
    sumOf(charges, (charge) => (includes(charge) ? charge.usd : 0));
  const weightOf = (cell: Cell): number => usdOf(cell) / cell.unitPrice;

  // Both sides are put at the earlier price, or a change of model would pass for the fix's doing.
  const reference = [earlier, later].map(paidCells).find((cells) => cells.some(usdOf)) ?? [];
  const price = ratio(sumOf(reference, usdOf), sumOf(reference, weightOf));
  const costOf = fix.kind === 'model' ? usdOf : (cell: Cell): number => weightOf(cell) * price;

  const [before, after] = [sampleOf(earlier, costOf), sampleOf(later, costOf)];
  const measured = { verdict: verdictOf(before, after), before, after };
  return { ...measured, summary: summaryOf(measured, label) };
}
