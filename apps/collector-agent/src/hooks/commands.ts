import { counted } from '@burnwhy/contract';
import { DIALECTS, genericEventProblems } from '@burnwhy/normalize';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { CommandError, EXIT, messageOf } from '../errors';
import { print, printable } from '../terminal/output';
import { readHooksFile, writeHooksFile } from './hooks-file';
import { INSTALLABLE } from './installable';
import { Installation } from './installation';

export function init(agent: string, { undo }: { undo?: boolean }): void {
  const dialect = DIALECTS.find(({ id }) => id === agent);
  const installation = dialect && Installation.of(dialect);
  if (!dialect || !installation) {
    const message = `There is no hook to install for "${agent}". Only ${INSTALLABLE.join(' and ')} needs one.`;
    throw new CommandError(message, EXIT.usage);
  }
  const before = readHooksFile(installation.file);
  const after = undo ? installation.removed(before) : installation.added(before);
  const file = printable(installation.file);
  if (isDeepStrictEqual(before, after)) {
    print(undo ? `${file} has no hook of Burnwhy's.` : `The hook is in ${file} already.`);
    return;
  }
  writeHooksFile(installation.file, after);
  if (undo) print(`Removed the hook from ${file}. What it has recorded is kept.`);
  else {
    print(
      `Added the hook to ${file}.`,
      `${dialect.name}'s tokens are measured from its next turn on. To undo: burnwhy init ${agent} --undo`,
    );
  }
}

export async function validate(file: string | undefined): Promise<void> {
  const input = file === undefined || file === '-' ? process.stdin : createReadStream(file);
  let [number, events, invalid] = [0, 0, 0];
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    number++;
    if (line.trim() === '') continue;
    events++;
    const problems = problemsIn(line);
    if (problems.length === 0) continue;
    invalid++;
    print(...problems.map((problem) => printable(`line ${number}: ${problem}`)));
  }
  print(`${counted(events, 'event')}, ${invalid === 0 ? 'none' : invalid} with a problem.`);
  if (invalid > 0) process.exitCode = EXIT.undone;
}

function problemsIn(line: string): string[] {
  try {
    return genericEventProblems(JSON.parse(line.trim()));
  } catch (error) {
    return [`not JSON: ${messageOf(error)}`];
  }
}
