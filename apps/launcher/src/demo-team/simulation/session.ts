import { LOG, PROMPTS, PROSE } from '../cast/phrases';
import { HARNESSES } from '../cast/story';
import { Random } from '../random';
import { HOUR, MINUTE } from '../time';
import type { Session, SessionEvent } from './events';
import { INCIDENTS } from './incidents';
import { loadedInstructions } from './instructions';
import { ROUTINES, type Workbench } from './routines';
import type { SessionPlan } from './schedule';
import { Text } from './text';
import { Thread, type Turn } from './thread';
import { Tools } from './tools';

const FORK_CHANCE = 0.025;

/** Plays a plan out. It gives one session, and now and then a fork of it as well. */
export function simulateSessions(plan: SessionPlan): Session[] {
  const random = new Random(plan.seed);
  const text = new Text(plan.repository, random);
  const bench = { plan, text, random, tools: new Tools(plan, text, random) };
  const harness = HARNESSES[plan.agent];
  const instructions = loadedInstructions(plan.agent, plan.repository, plan.storyDay);
  const thread = new Thread(
    {
      startedAt: plan.startedAt,
      model: plan.model,
      subagentModel: harness.subagentModel,
      harnessTokens: random.around(harness.tokens, 0.06),
      instructions,
      cacheMinutes: plan.client.cacheMinutes,
    },
    text,
    random,
  );

  const play = (requests: number): Session => {
    const events = converse(thread, bench, requests);
    return { id: random.uuid(), plan, instructions, events, endedAt: thread.now };
  };
  const session = play(plan.requests);
  if (plan.agent !== 'claude-code' || !random.chance(FORK_CHANCE)) return [session];
  thread.wait(pause(random));
  return [session, { ...play(random.around(12, 0.6)), forkOf: session }];
}

function converse(thread: Thread, bench: Workbench, requests: number): SessionEvent[] {
  const events: SessionEvent[] = [];
  for (let made = 0; made < requests;) {
    if (made > 0) thread.wait(pause(bench.random));
    const turn = nextTurn(bench);
    events.push(...thread.play(turn));
    made += turn.moves.length + 1;
  }
  return events;
}

function nextTurn(bench: Workbench): Turn {
  const { plan, text, random } = bench;
  const { incidentChance } = plan.person;
  const routine = random.chance(incidentChance)
    ? random.pick(INCIDENTS)
    : random.weighted(ROUTINES);
  const pasted = random.chance(0.06)
    ? `\n\n${text.lines(LOG, random.around(2000, 1, 30_000))}`
    : '';
  return {
    prompt: text.oneOf(PROMPTS) + pasted,
    moves: routine(bench),
    reply: text.lines(PROSE, random.around(380, 0.7)),
    overloaded: random.chance(incidentChance / 8),
  };
}

/** The time to the next prompt. Most pauses outlast a five-minute cache, and few an hour's. */
function pause(random: Random): number {
  return random.around(7 * MINUTE, 1.1, 3 * HOUR);
}
