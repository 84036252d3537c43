import { type Random, times, type Weighted } from '../random';
import type { Move } from './events';
import type { SessionPlan } from './schedule';
import type { Text } from './text';
import type { Tools } from './tools';

export interface Workbench {
  plan: SessionPlan;
  tools: Tools;
  text: Text;
  random: Random;
}

/** The moves with which an agent answers one prompt. */
export type Routine = (bench: Workbench) => Move[];

export function explore({ tools, random }: Workbench, moves: number): Move[] {
  return times(moves, () => {
    const calls = random.chance(0.2) ? random.between(2, 3) : 1;
    return times(calls, () => (random.chance(0.6) ? tools.read() : tools.search()));
  });
}

export const change: Routine = (bench) => {
  const { plan, tools, text, random } = bench;
  const moves = explore(bench, random.around(1.2, 0.8, 10));
  moves.push(...times(random.around(1.7, 0.7, 12), () => [tools.edit()]));

  const test = text.fill(tools.stack.test);
  if (random.chance(0.25)) moves.push([tools.failing(test)], [tools.edit()]);
  if (random.chance(0.8)) moves.push([tools.passing(test)]);
  if (random.chance(0.25)) moves.push([tools.check()]);
  if (plan.repository.usesBrowser && random.chance(0.85)) {
    moves.push([tools.navigate()], [tools.snapshot()]);
  }
  return moves;
};

const answer: Routine = (bench) => explore(bench, bench.random.between(0, 3));

const takeTicket: Routine = (bench) => [[bench.tools.ticket()], ...change(bench)];

const research: Routine = (bench) => {
  const moves = explore(bench, bench.random.around(6, 0.5));
  return [[bench.tools.delegate(moves)], ...change(bench)];
};

const followSkill: Routine = ({ tools }) => [[tools.skill()], [tools.diff()], [tools.edit()]];

const commit: Routine = ({ tools }) => [
  [tools.shell('git status --short', ` M ${tools.file()}`), tools.diff()],
  [tools.commit()],
];

export const ROUTINES: Weighted<Routine> = [
  [change, 50],
  [answer, 24],
  [commit, 11],
  [takeTicket, 6],
  [research, 5],
  [followSkill, 4],
];
