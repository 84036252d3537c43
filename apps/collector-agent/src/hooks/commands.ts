import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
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
    const message = t('There is no hook to install for "{agent}". Only {agents} needs one.', {
      agent,
      agents: listed(INSTALLABLE),
    });
    throw new CommandError(message, EXIT.usage);
  }
  const before = readHooksFile(installation.file);
  const after = undo ? installation.removed(before) : installation.added(before);
  const file = printable(installation.file);
  if (isDeepStrictEqual(before, after)) {
    print(
      undo
        ? t("{file} has no hook of Burnwhy's.", { file })
        : t('The hook is in {file} already.', { file }),
    );
    return;
  }
  writeHooksFile(installation.file, after);
  if (undo) print(t('Removed the hook from {file}. What it has recorded is kept.', { file }));
  else {
    print(
      t('Added the hook to {file}.', { file }),
      t(
        "{name}'s tokens are measured from its next turn on. To undo: burnwhy init {agent} --undo",
        { name: dialect.name, agent },
      ),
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
    print(
      ...problems.map((problem) => printable(t('line {number}: {problem}', { number, problem }))),
    );
  }
  print(
    t(
      '{events, plural, one {# event} other {# events}}, {invalid, plural, =0 {none} other {#}} with a problem.',
      { events, invalid },
    ),
  );
  if (invalid > 0) process.exitCode = EXIT.undone;
}

function problemsIn(line: string): string[] {
  try {
    return genericEventProblems(JSON.parse(line.trim()));
  } catch (error) {
    return [t('not JSON: {reason}', { reason: messageOf(error) })];
  }
}
