import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CASES } from './cases';
import type { Case, Figure, Input } from './harness';
import { formatDuration, formatFigure, HEADER, isMet, megabytes } from './harness/figure';
import { measureInput } from './harness/input';
import { Scope } from './harness/scope';

const USAGE = `Usage: npm run bench -- HOME [--only CASE,…]\nCases: ${[...CASES.keys()].join(', ')}`;

/** One scope serves each step in turn, so that an interruption has one thing to close. */
const scope = new Scope();

function readArguments(): { home: string; cases: [string, Case][] } {
  const { values, positionals } = parseArgs({
    options: { only: { type: 'string' } },
    allowPositionals: true,
  });
  const [given, ...extra] = positionals;
  if (given === undefined || extra.length > 0) throw new Error(USAGE);
  // npm runs scripts in the package's folder.
  const home = resolve(process.env.INIT_CWD ?? '.', given);
  if (!statSync(home, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`${home} is not a folder.`);
  }
  const names = values.only?.split(',') ?? [...CASES.keys()];
  const unknown = names.find((name) => !CASES.has(name));
  if (unknown !== undefined) throw new Error(`There is no case "${unknown}".\n${USAGE}`);
  return { home, cases: [...CASES].filter(([name]) => names.includes(name)) };
}

async function runCase(name: string, run: Case, input: Input): Promise<void> {
  const report = (figure: Figure): void => {
    console.log(formatFigure(figure, input.floorMs));
    if (!isMet(figure, input.floorMs)) process.exitCode = 1;
  };
  try {
    await run({ input, scope, report });
  } catch (error) {
    console.error(`The case "${name}" failed.`, error);
    process.exitCode = 1;
  } finally {
    await scope.close();
  }
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void scope.close().then(() => process.exit(1)));
}

try {
  const { home, cases } = readArguments();
  const input = await measureInput(scope, home).finally(() => scope.close());
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores`);
  console.log(`${megabytes(input.bytes).toFixed(0)} MB in ${input.logs.length} transcripts`);
  console.log(
    `The floor, JSON.parse on every line in one thread: ${formatDuration(input.floorMs)}`,
  );
  console.log(`\n${HEADER}`);
  for (const [name, run] of cases) await runCase(name, run, input);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
