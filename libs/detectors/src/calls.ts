import type { CommandRef, ErrorClass, FileRef, RecordOf } from '@burnwhy/contract';
import type { Exchange } from '@burnwhy/costs';

type Call = RecordOf<'tool-call'>;

const DIFF_COMMANDS = new Set(['diff', 'git diff', 'git show', 'git range-diff']);

/** These often open a command line, and are seldom what it is for. */
const PRELIMINARIES = new Set(['git add', 'git status', 'ls', 'mkdir', 'pwd', 'sleep']);

/** A person stepped in, or a search gave the honest answer "nothing". */
const NOT_FAILURES = new Set<ErrorClass>(['refused', 'interrupted', 'cancelled', 'no-match']);

/** A read that returns more than this did its job, whatever its exit status. */
const USEFUL_READ_CHARS = 4000;

function nameOf({ program, subcommand }: CommandRef): string {
  return program && subcommand ? `${program} ${subcommand}` : (program ?? '');
}

/** The known commands of a shell call, such as `git diff`. */
export function commandsOf({ commands = [] }: Call): string[] {
  return commands.map(nameOf).filter(Boolean);
}

export function filesEditedBy({ files = [] }: Call): FileRef[] {
  return files.filter(({ access }) => access === 'edit');
}

export function edits(call: Call): boolean {
  return call.category === 'edit' || filesEditedBy(call).length > 0;
}

/** Waiting for something repeats by its nature. */
export function waits({ category, commands = [] }: Call): boolean {
  return category === 'poll' || commands.some(({ program }) => program === 'sleep');
}

/** A shell call that only reads has the category `read`; one that does more may still read. */
export function readsFileOrDiff(call: Call): boolean {
  if (call.category !== 'shell') return call.category === 'read';
  return (
    (call.files ?? []).some(({ access }) => access === 'read') ||
    commandsOf(call).some((command) => DIFF_COMMANDS.has(command))
  );
}

/** A call that never ran to an answer is neither a success nor a failure. */
export function wasAnswered({ result }: Exchange): boolean {
  return result !== null && result.error !== 'cancelled';
}

export function failed({ call, result }: Exchange): boolean {
  if (result?.failureInOutput) return true;
  if (!result?.error || NOT_FAILURES.has(result.error)) return false;
  // A compound read takes the exit status of its last part, however much the others printed.
  const reads = readsFileOrDiff(call) || call.category === 'search';
  return !(reads && (result.chars ?? 0) > USEFUL_READ_CHARS);
}

function namesOf(call: Call): string[] {
  return [...commandsOf(call), ...(call.files ?? []).flatMap(({ path }) => path ?? [])];
}

/** What a person would recognise the call by: its command, else its file, else its tool. */
export function subjectOf(call: Call): string {
  const names = namesOf(call);
  return names.find((name) => !PRELIMINARIES.has(name)) ?? names[0] ?? call.tool;
}

/** Whether the call is `Tool`, `Tool:command` or `Tool:path`, exactly or by a `prefix*`. */
export function matchesAny(call: Call, patterns: readonly string[]): boolean {
  const signatures = [call.tool, ...['', ...namesOf(call)].map((name) => `${call.tool}:${name}`)];
  return patterns.some((pattern) =>
    pattern.endsWith('*')
      ? signatures.some((signature) => signature.startsWith(pattern.slice(0, -1)))
      : signatures.includes(pattern),
  );
}
