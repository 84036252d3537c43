import {
  groupsOf,
  inTimeOrder,
  type NonEmpty,
  type RecordOf,
  type SharedRecord,
} from '@burnwhy/contract';
import {
  contextTokens,
  type Exchange,
  type Ledger,
  type Step,
  type Thread,
  type ThreadLedger,
} from '@burnwhy/costs';

/** What a thread records besides its steps. */
type Aside = RecordOf<'reply' | 'api-error' | 'turn-end' | 'request'>;

/** A step of the thread's own, with what detectors need to know about its place. */
export interface Stage extends Pick<Step, 'request' | 'turn' | 'arrivals'> {
  /** In `Timeline.stages`. */
  index: number;
  /** Of its request in the thread, counted from 1. */
  number: number;
  /** Its price, less any surcharge for missing the cache, which has a flag of its own. */
  usd: number | null;
  /** Measured tokens of its context, and of the one that it grew from. A compaction leaves none. */
  context: { size: number; before: number | null } | null;
  moves: Move[];
  asides: Aside[];
}

/** A call and its result. */
export interface Move extends Exchange {
  stage: Stage;
  /** Rises with each response. Calls of one round were all made before any result was seen. */
  round: number;
  /** That of its stage; its round where the agent records no requests. */
  number: number;
}

/** The work on one prompt. */
export interface Turn {
  stages: NonEmpty<Stage>;
  moves: Move[];
}

/** One thread's own work: all that a detector may look at. Inherited history is not in it. */
export interface Timeline {
  thread: string | null;
  stages: Stage[];
  turns: Turn[];
  moves: Move[];
  ledger: Ledger;
}

function isAside(record: SharedRecord): record is Aside {
  return record.kind === 'reply' || record.kind === 'api-error' || record.kind === 'turn-end';
}

function hasBegun({ arrivals, request, exchanges }: Step, aside: Aside): boolean {
  const openers = [arrivals[0], request, exchanges[0]?.call];
  return openers.some((opener) => opener && inTimeOrder(opener, aside) <= 0);
}

/** Each aside goes to the step that was under way. */
function asidesByStep(
  { steps, sideRequests }: Thread,
  records: readonly SharedRecord[],
): Aside[][] {
  const placed = steps.map((): Aside[] => []);
  const asides = [...records.filter(isAside), ...sideRequests].sort(
    (left, right) => inTimeOrder(left, right) || (left.key < right.key ? -1 : 1),
  );
  let current = 0;
  for (const aside of asides) {
    let next = steps[current + 1];
    while (next && hasBegun(next, aside)) next = steps[++current + 1];
    placed[current]?.push(aside);
  }
  return placed;
}

/** Without a request to go by, a call made after the last one's result is a new response. */
function startsRound({ request, exchanges }: Step, { call }: Exchange, index: number): boolean {
  const previous = exchanges[index - 1];
  if (!previous || request) return false;
  return inTimeOrder(previous.result ?? previous.call, call) < 0;
}

function measuredContext({ request }: Step): number {
  return request && !request.usage.estimated ? contextTokens(request.usage) : 0;
}

function stagesOf({ thread: { steps }, ledger }: ThreadLedger, asides: Aside[][]): Stage[] {
  const recordsRequests = steps.some(({ request }) => request);
  const stages: Stage[] = [];
  let [requests, round] = [0, 0];
  let before: number | null = null;
  const numberNow = (): number => (recordsRequests ? Math.max(requests, 1) : round);

  for (const [position, step] of steps.entries()) {
    const { request, turn, arrivals } = step;
    round++;
    if (request) requests++;
    if (arrivals.some(({ kind }) => kind === 'compaction')) before = null;
    const size = measuredContext(step);
    const entry = request && ledger.entries.get(request);
    const stage: Stage = {
      request,
      turn,
      arrivals,
      index: stages.length,
      number: numberNow(),
      usd: entry ? entry.usd - (entry.rebuild?.usd ?? 0) : null,
      context: size > 0 ? { size, before } : null,
      moves: [],
      asides: asides[position] ?? [],
    };
    for (const [index, exchange] of step.exchanges.entries()) {
      if (startsRound(step, exchange, index)) round++;
      stage.moves.push({ stage, round, number: numberNow(), ...exchange });
    }
    if (size > 0) before = size;
    if (!step.inherited) stages.push(stage);
  }
  return stages;
}

/** `records` are the thread's, in any order. */
export function timelineOf(charged: ThreadLedger, records: readonly SharedRecord[]): Timeline {
  const stages = stagesOf(charged, asidesByStep(charged.thread, records));
  const turns = groupsOf(stages, ({ turn }) => turn).map((group) => ({
    stages: group,
    moves: group.flatMap(({ moves }) => moves),
  }));
  const moves = turns.flatMap((turn) => turn.moves);
  return { thread: charged.thread.id, stages, turns, moves, ledger: charged.ledger };
}

export function humanPromptsOf({ arrivals }: Stage): RecordOf<'prompt'>[] {
  return arrivals.filter((one) => one.kind === 'prompt').filter(({ origin }) => origin === 'human');
}

export function roundsIn(moves: readonly Move[]): number {
  return new Set(moves.map(({ round }) => round)).size;
}

/** The stages after that of one move, up to and including that of a later one. */
export function stagesAfter({ stages }: Timeline, move: Move, last: Move): Stage[] {
  return stages.slice(move.stage.index + 1, last.stage.index + 1);
}

const MAX_ROUNDS_BETWEEN_ATTEMPTS = 15;

/** Whether two moves are close enough to be attempts at one problem. */
export function isSameEffort(earlier: Move, later: Move): boolean {
  return (
    earlier.stage.turn === later.stage.turn &&
    later.round - earlier.round <= MAX_ROUNDS_BETWEEN_ATTEMPTS
  );
}
