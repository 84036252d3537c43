import type { CommandRef, RecordOf } from '@burnwhy/contract';

type Call = RecordOf<'tool-call'>;

const DIFF_COMMANDS = new Set(['diff', 'git diff', 'git show']);

function nameOf({ program, subcommand }: CommandRef): string {
  return program && subcommand ? `${program} ${subcommand}` : (program ?? '');
}

/** Waiting for something repeats by its nature. */
export function waits({ category, commands = [] }: Call): boolean {
  return category === 'poll' || commands.some(({ program }) => program === 'sleep');
}

/** A shell call that only reads has the category `read`; one that does more may still read. */
export function readsFileOrDiff({ category, commands = [], files = [] }: Call): boolean {
  if (category !== 'shell') return category === 'read';
  return (
    files.some(({ access }) => access === 'read') ||
    commands.some((command) => DIFF_COMMANDS.has(nameOf(command)))
  );
}

/** What a person would recognise the call by: its command, else its file, else its tool. */
export function subjectOf({ tool, commands = [], files = [] }: Call): string {
  return commands.map(nameOf).find(Boolean) ?? files.find(({ path }) => path)?.path ?? tool;
}
