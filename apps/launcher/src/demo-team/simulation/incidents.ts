import { LOG } from '../cast/phrases';
import { times } from '../random';
import { SECOND } from '../time';
import type { Move, ToolUse } from './events';
import { change, explore, type Routine } from './routines';

// The ways in which a turn goes wrong, each of them a red flag.

const SHELL_OUTPUT_LIMIT = 30_000;
const EDIT_MISMATCH = 'String to replace not found in file.';

/** The same calls get the same results, again and again. */
const loop: Routine = (bench) => {
  const { tools, random } = bench;
  const cycle = random.chance(0.5) ? [[tools.check()]] : [[tools.search()], [tools.read()]];
  return [...times(random.around(5, 0.4) + 1, () => cycle).flat(), ...change(bench)];
};

/** One attempt after another fails, each in its own way. */
const errorStreak: Routine = (bench) => {
  const { tools, text, random } = bench;
  const { test, checks, build } = tools.stack;
  const attempts = [text.fill(test), ...checks, build].flatMap((command): Move[] => {
    const missedEdit = { ...tools.edit(), output: EDIT_MISMATCH, failed: true } as const;
    return random.chance(0.4)
      ? [[missedEdit], [tools.failing(command)]]
      : [[tools.failing(command)]];
  });
  return [...attempts, ...change(bench)];
};

/** Edits to one file do not stop one command from failing. */
const thrashing: Routine = ({ tools, text, random }) => {
  const test = text.fill(tools.stack.test);
  const path = tools.file();
  const attempt = (): Move[] => [[tools.failing(test)], [tools.edit(path)]];
  return [
    [tools.read(path)],
    ...times(random.between(4, 7), attempt).flat(),
    [tools.passing(test)],
  ];
};

/** A whole request is spent every few seconds to learn that a build is still running. */
const polling: Routine = ({ tools, text, random }) => {
  const process = random.between(1000, 99_999);
  const pending = (action: ToolUse['action']): Move => [
    { action, output: '', durationMs: random.between(SECOND, 5 * SECOND), running: process },
  ];
  return [
    pending({ kind: 'shell', command: tools.stack.build, background: true }),
    ...times(random.between(7, 18), () => pending({ kind: 'poll', process })),
    [{ action: { kind: 'poll', process }, output: text.lines(LOG, 900), durationMs: SECOND }],
  ];
};

/** A log fills all the room that a result may have, and every later request carries it. */
const hugeResult: Routine = (bench) => {
  const { tools, text, random } = bench;
  const logs = tools.shell('docker compose logs', text.lines(LOG, SHELL_OUTPUT_LIMIT), 3);
  const dump = { ...logs, linesCut: random.around(2000, 1) };
  return [[dump], ...explore(bench, 7), ...change(bench)];
};

export const INCIDENTS: readonly Routine[] = [loop, errorStreak, thrashing, polling, hugeResult];
