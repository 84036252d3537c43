import {
  groupBy,
  type RequestRecord,
  type RuleConfig,
  type Totals,
  UNKNOWN_MODEL,
} from '@burnwhy/contract';
import { isRequest, type PriceBook, spendByCause, sumTotals, totalsOf } from '@burnwhy/costs';
import { analyseSession, describeFlag, type SessionInput } from '@burnwhy/detectors';
import { type TextLookup, textLookupOf } from '../text';
import { linkThreads } from './spawns';
import { turnsOf } from './turns';
import type { SessionView } from './types';

export interface ViewOptions {
  prices: PriceBook;
  rules?: RuleConfig;
  text?: TextLookup;
  /** The keys of the flags that the session's owner has dismissed. */
  dismissed?: ReadonlySet<string>;
}

function settingsOf(
  billed: readonly RequestRecord[],
): Pick<SessionView, 'models' | 'fastTurns' | 'efforts'> {
  const requests = billed.filter(({ usage }) => isRequest(usage));
  const byModel = groupBy(requests, ({ model }) => model ?? UNKNOWN_MODEL);
  return {
    models: Array.from(byModel, ([model, { length }]) => ({ model, turns: length })).sort(
      (left, right) => right.turns - left.turns,
    ),
    fastTurns: requests.filter(({ usage }) => usage.speed === 'fast').length,
    efforts: [...new Set(requests.flatMap(({ usage }) => usage.effort ?? []))],
  };
}

/** The one view from which every other is derived. */
export function viewSession(input: SessionInput, options: ViewOptions): SessionView {
  const { session, records, billed } = input;
  const { prices, rules, text = textLookupOf([]), dismissed } = options;
  const { figures, flags, score, ledgers } = analyseSession(input, prices, rules);
  const recordsOf = groupBy(records, ({ thread }) => thread ?? null);
  const billedOf = groupBy(billed, ({ thread }) => thread ?? null);
  const flagsOf = groupBy(flags, ({ thread }) => thread);
  const totalOf = (requests: readonly RequestRecord[] = []): Totals =>
    sumTotals(requests.map((request) => totalsOf(request, prices)));

  const threads = ledgers.map((charged) => {
    const { id } = charged.thread;
    return {
      id,
      total: totalOf(billedOf.get(id)),
      flags: (flagsOf.get(id) ?? []).map((flag) => ({
        ...flag,
        ...describeFlag(flag),
        dismissed: dismissed?.has(flag.key) ?? false,
      })),
      turns: turnsOf(charged, recordsOf.get(id) ?? [], text),
    };
  });
  if (threads[0]?.id !== null)
    threads.unshift({ id: null, total: totalOf(), flags: [], turns: [] });

  return {
    sessionId: session.nativeId,
    agent: session.agent,
    repo: session.repo ?? null,
    branch: session.branch ?? null,
    startedAt: session.startedAt,
    ...figures,
    total: totalOf(billed),
    ...settingsOf(billed),
    score,
    causes: spendByCause(ledgers),
    threads: linkThreads(threads, records),
  };
}
