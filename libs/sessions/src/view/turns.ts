import { ensure, inTimeOrder, isNonEmpty, type SharedRecord, sumOf } from '@burnwhy/contract';
import {
  contextsOf,
  type Ledger,
  type Thread,
  type ThreadLedger,
  totalByCause,
} from '@burnwhy/costs';
import { type Stage, timelineOf } from '@burnwhy/detectors';
import type { TextLookup } from '../text';
import { callEvent, eventOf } from './event-of';
import { abandonedPrompts } from './rewinds';
import type { Turn } from './types';

/** The detectors' own stages, so that a flag and a view agree on every turn's number. */
function stagesOf({ thread, ledger }: ThreadLedger, records: readonly SharedRecord[]): Stage[] {
  // They leave out inherited history, which a view shows.
  const steps = thread.steps.map((step) => ({ ...step, inherited: false }));
  return timelineOf({ thread: { ...thread, steps }, ledger }, records).stages;
}

function recordsIn({ arrivals, request, moves, asides }: Stage): SharedRecord[] {
  const calls = moves.map(({ call }) => call);
  return [...arrivals, ...(request ? [request] : []), ...calls, ...asides].sort(inTimeOrder);
}

function emptyTurn(number: number, at: number, inherited: boolean): Turn {
  return {
    number,
    at,
    inherited,
    model: null,
    usage: null,
    usd: null,
    rebuild: null,
    charges: [],
    context: [],
    events: [],
  };
}

function markAbandoned(turns: readonly Turn[], prompts: ReadonlySet<string>): void {
  let abandoned = false;
  for (const { events } of turns) {
    for (const event of events) {
      if (event.kind === 'prompt' && event.origin === 'human') abandoned = prompts.has(event.key);
      event.abandoned = abandoned;
    }
  }
}

/** `records` are the thread's, in any order. */
export function turnsOf(
  charged: ThreadLedger,
  records: readonly SharedRecord[],
  text: TextLookup,
): Turn[] {
  const { thread, ledger } = charged;
  const contexts = contextsOf(ledger.trace);
  const stages = stagesOf(charged, records);
  const moves = stages.flatMap((stage) => stage.moves);
  const movesByCall = new Map<SharedRecord, Stage['moves'][number]>(
    moves.map((move) => [move.call, move]),
  );
  const paired = new Set<SharedRecord | null>(moves.map(({ result }) => result));
  const turns = new Map<number, Turn>();

  for (const stage of stages) {
    const inherited = thread.steps[stage.index]?.inherited ?? false;
    let { number } = stage;
    for (const record of recordsIn(stage)) {
      if (paired.has(record)) continue;
      const move = movesByCall.get(record);
      number = move?.number ?? number;
      const turn = ensure(turns, number, () => emptyTurn(number, record.at, inherited));
      const context = { ledger, text, turn: number, inherited };
      const event = move ? callEvent(move, context) : eventOf(record, context);
      if (event) turn.events.push(event);
      if (record.kind !== 'request') continue;

      const entry = ledger.entries.get(record);
      turn.charges.push(...(entry?.charges ?? []));
      if (entry) turn.usd = (turn.usd ?? 0) + entry.usd;
      // Advisors and fees add to a turn's cost, but the turn is its own request's.
      if (record !== stage.request) {
        turn.model ??= record.model ?? null;
        continue;
      }
      turn.model = record.model ?? null;
      turn.usage = record.usage;
      turn.context = contexts.get(record) ?? [];
      turn.rebuild = entry?.rebuild ?? null;
    }
  }

  const all = [...turns.values()];
  for (const turn of all) turn.charges = totalByCause(turn.charges);
  const prompts = abandonedPrompts(stages.flatMap(({ arrivals }) => arrivals));
  if (prompts.size > 0) markAbandoned(all, prompts);
  return all;
}

/** The same turns and events without costs or contexts, which is much quicker. */
export function unpricedTurnsOf(
  thread: Thread,
  records: readonly SharedRecord[],
  text: TextLookup,
): Turn[] {
  const trace = { frames: [], unframed: [] };
  const ledger: Ledger = { trace, entries: new Map(), carrying: new Map(), startupTokens: null };
  return turnsOf({ thread, ledger }, records, text);
}

/** Null when none of them has a price. */
export function costOf(parts: readonly { usd: number | null }[]): number | null {
  const priced = parts.filter(({ usd }) => usd !== null);
  return isNonEmpty(priced) ? sumOf(priced, ({ usd }) => usd ?? 0) : null;
}
