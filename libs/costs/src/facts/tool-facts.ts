import {
  type Calendar,
  type ErrorClass,
  groupBy,
  ratio,
  type RecordOf,
  type RequestRecord,
  sumOf,
} from '@burnwhy/contract';
import type { ThreadLedger } from '../ledger/ledger';
import type { PriceBook } from '../prices/price-book';
import type { Exchange } from '../threads/thread';
import { type ChargedSession, FactTable, originOf, type Scope, unitPriceOf } from './fact';

/** The fields of a tool fact that can be summed. */
export const TOOL_MEASURES = [
  'calls',
  'errors',
  /** Calls with the input and the result of an earlier call in their thread. */
  'repeats',
  /** Results of known size: what to divide `resultChars` by. */
  'results',
  'resultChars',
  /** What the results added to a context. */
  'resultTokens',
  /** The carrying cost, on the days that it was paid. */
  'usd',
] as const;
type Measure = (typeof TOOL_MEASURES)[number];

interface Use {
  tool: string;
  server: string | null;
  skill: string | null;
}

interface Key extends Scope {
  clientVersion: string | null;
  /** As in a cause fact. */
  unitPrice: number;
}

/** How one session used one tool. `largestResultChars` combines by maximum, not by sum. */
export type ToolFact = Key & Use & Row;

type Row = Record<Measure | 'largestResultChars', number>;
type RowFinder = (at: number, request?: RequestRecord) => (use: Use) => Row;

/** A person's decision, or a search that found nothing, is no fault of the tool. */
const NOT_ERRORS = new Set<ErrorClass>(['refused', 'interrupted', 'cancelled', 'no-match']);

function useOf({ tool, server, skill }: RecordOf<'tool-call'>): Use {
  return { tool, server: server ?? null, skill: skill ?? null };
}

function countCalls({ thread, ledger }: ThreadLedger, rowsAt: RowFinder): void {
  const seen = new Set<string>();
  let latest: RequestRecord | undefined;
  for (const { request, inherited, exchanges } of thread.steps) {
    latest = request ?? latest;
    for (const { call, result } of exchanges) {
      const outcome = [call.tool, call.fingerprint, result?.fingerprint].join('\n');
      const isRepeat = result?.fingerprint !== undefined && seen.has(outcome);
      seen.add(outcome);
      if (inherited) continue;

      const row = rowsAt(request?.at ?? call.at, latest)(useOf(call));
      row.calls++;
      if (!result) continue;
      row.errors += Number(result.error !== undefined && !NOT_ERRORS.has(result.error));
      row.repeats += Number(isRepeat);
      row.results += Number(result.chars !== null);
      row.resultChars += result.chars ?? 0;
      row.resultTokens += Math.round(ledger.carrying.get(result)?.tokens ?? 0);
      row.largestResultChars = Math.max(row.largestResultChars, result.chars ?? 0);
    }
  }
}

/** The ledger charges a tool as a whole. Its skills or servers share that by carrying cost. */
function sharesByTool({ thread, ledger }: ThreadLedger): Map<string, [Use, number][]> {
  const costOf = ({ result }: Exchange): number =>
    (result && ledger.carrying.get(result)?.usd) ?? 0;
  const carried = thread.steps.flatMap(({ exchanges }) => exchanges).filter(costOf);
  const shares = new Map<string, [Use, number][]>();
  for (const [tool, ofTool] of groupBy(carried, ({ call }) => call.tool)) {
    const whole = sumOf(ofTool, costOf);
    const uses = groupBy(ofTool, ({ call }) => JSON.stringify(useOf(call))).values();
    shares.set(
      tool,
      Array.from(uses, (alike) => [useOf(alike[0].call), ratio(sumOf(alike, costOf), whole)]),
    );
  }
  return shares;
}

function addCosts(charged: ThreadLedger, rowsAt: RowFinder): void {
  const shares = sharesByTool(charged);
  for (const [request, { charges }] of charged.ledger.entries) {
    const rowOf = rowsAt(request.at, request);
    for (const { kind, name: tool, usd } of charges) {
      if (kind !== 'tool' || tool === null) continue;
      for (const [use, share] of shares.get(tool) ?? [[{ tool, server: null, skill: null }, 1]]) {
        rowOf(use).usd += usd * share;
      }
    }
  }
}

export function toolFacts(
  { session, ledgers }: ChargedSession,
  prices: PriceBook,
  calendar: Calendar,
): ToolFact[] {
  const table = new FactTable<Key, Use, keyof Row>([...TOOL_MEASURES, 'largestResultChars']);
  const rowsAt: RowFinder = (at, request) => {
    const { day, agent, model, repo, clientVersion } = originOf(session, calendar, at, request);
    const unitPrice = request ? unitPriceOf(prices.price(request)) : 0;
    return table.at({ day, agent, model, repo, clientVersion, unitPrice });
  };
  for (const charged of ledgers) {
    countCalls(charged, rowsAt);
    addCosts(charged, rowsAt);
  }
  return table.rows();
}
