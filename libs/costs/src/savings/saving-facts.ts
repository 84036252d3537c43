import type { Calendar } from '@burnwhy/contract';
import { type ChargedSession, FactTable, originOf, type Scope } from '../facts/fact';
import { ROUNDING } from '../facts/sums';
import type { LedgerEntry } from '../ledger/ledger';
import type { PriceBook } from '../prices/price-book';
import { isRequest } from '../usage';
import { cutFinder } from './cuts';
import { instructionSizer } from './instruction-size';
import { type Courses, type Moment, replay } from './replay';
import {
  AS_RECORDED,
  COMBINATIONS,
  type Lever,
  perCombination,
  SAVING_MEASURES,
  type SavingFact,
  type SavingMeasure,
  type Switches,
} from './saving-fact';
import { isLightWork } from './step-down';
import { costOfTokens, offersLongCache, type Priced, pricedOf, quoteOf, repriced } from './what-if';
import { sizeOf } from './zones';

type Row = Record<SavingMeasure, number>;
type RowFinder = (lever: Lever) => Row;
type Cost = (switches: Switches) => number;

const CACHE: Lever = { kind: 'cache-lifetime', name: null, category: null };
const COMPACTION: Lever = { kind: 'compaction', name: null, category: null };
const MODEL: Lever = { kind: 'model', name: null, category: null };

function addSaving(row: Row, saved: Cost): void {
  for (const combination of COMBINATIONS) row[combination.column] += saved(combination);
}

/** Credits each switch with what it saves after the ones before it. */
function addSwitches(rowOf: RowFinder, priced: Priced, costWith: Cost): void {
  const cost = perCombination(costWith);
  const cacheSaves = cost(AS_RECORDED) - cost({ cache: true, compaction: false, model: false });
  addSaving(rowOf(CACHE), () => cacheSaves);
  addSaving(
    rowOf(COMPACTION),
    ({ cache }) =>
      cost({ cache, compaction: false, model: false }) -
      cost({ cache, compaction: true, model: false }),
  );
  if (!priced.cheaperRates) return;
  const row = rowOf(MODEL);
  addSaving(
    row,
    ({ cache, compaction }) =>
      cost({ cache, compaction, model: false }) - cost({ cache, compaction, model: true }),
  );
  row.occurrences += Number(isRequest(priced.request.usage));
  row.recordedUsd += cost(AS_RECORDED);
}

function addMoment(rowOf: RowFinder, priced: Priced, moment: Moment, entry?: LedgerEntry): void {
  const { context, compacts } = moment;
  const missed = entry?.rebuild?.tokens ?? 0;
  const rescued = moment.afterShortPause && missed > 0 && offersLongCache(priced.rates);
  const quotes = perCombination((switches) =>
    quoteOf(priced, { zones: context.recorded, rescued, compacts }, switches),
  );
  const costOf = ({ recorded, compacted }: Courses, switches: Switches): number =>
    costOfTokens(quotes(switches), switches.compaction ? compacted : recorded);

  addSwitches(rowOf, priced, (switches) => {
    const { output, compaction } = quotes(switches);
    return costOf(context, switches) + output + compaction;
  });
  for (const excess of moment.excesses) {
    addSaving(rowOf(excess.lever), (switches) => costOf(excess, switches));
  }

  if (rescued) count(rowOf(CACHE), missed).recordedUsd += entry?.rebuild?.usd ?? 0;
  if (compacts) count(rowOf(COMPACTION), sizeOf(context.compacted));
  for (const cut of moment.cuts)
    count(rowOf(cut.lever), cut.tokens).estimates += Number(cut.estimated);
}

function count(row: Row, tokens: number): Row {
  row.occurrences++;
  row.tokens += Math.round(tokens);
  return row;
}

function named(fact: SavingFact): SavingFact {
  if (fact.kind === 'instructions') return { ...fact, name: fact.repo };
  return fact.kind === 'model' ? { ...fact, name: fact.model } : fact;
}

function matters(fact: SavingFact): boolean {
  return SAVING_MEASURES.some((measure) => Math.abs(fact[measure]) > ROUNDING);
}

export function savingFacts(
  charged: ChargedSession,
  prices: PriceBook,
  calendar: Calendar,
): SavingFact[] {
  const table = new FactTable<Scope, Lever, SavingMeasure>(SAVING_MEASURES);
  const instructionsIn = instructionSizer(charged);
  const isLight = isLightWork(charged.ledgers.map(({ thread }) => thread));

  function rowsFor({ request }: Priced): RowFinder {
    const { day, agent, model, repo } = originOf(charged.session, calendar, request.at, request);
    return table.at({ day, agent, model, repo });
  }

  for (const { thread, ledger } of charged.ledgers) {
    const { frames, unframed } = ledger.trace;
    const cutsOf = cutFinder(thread, (startupTokens) => instructionsIn(thread, startupTokens));
    for (const moment of replay(frames, cutsOf)) {
      const { request, billed } = moment.frame;
      const priced = billed ? pricedOf(request, prices, isLight) : null;
      if (priced) addMoment(rowsFor(priced), priced, moment, ledger.entries.get(request));
    }
    for (const request of unframed) {
      const priced = pricedOf(request, prices, isLight);
      if (priced) addSwitches(rowsFor(priced), priced, (switches) => repriced(priced, switches));
    }
  }
  return table.rows().filter(matters).map(named);
}
