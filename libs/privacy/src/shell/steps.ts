import type { CommandRef } from '@burnwhy/contract';
import type { TouchedFile } from '@burnwhy/normalize/schemas';
import type { Places } from '../safe/places';
import { wordSet } from '../word-set';
import { commandRef } from './command-ref';
import { answersWithStatus, type Effect, effectOf, runsChecks } from './effects';
import { type Invocation, invocationOf } from './invocation';
import { filesRead } from './operands';
import { type Segment, splitCommandLine, type Word } from './split';

export interface LocatedFile extends TouchedFile {
  /** What `path` is relative to; null when that is not known. */
  directory: string | null;
}

/** What one segment of a command line does. */
export interface Step {
  /** Absent for the shell's own housekeeping, such as `cd` and `echo`. */
  command?: CommandRef;
  effect?: Effect;
  files: LocatedFile[];
  after: string;
  runsChecks: boolean;
  answersWithStatus: boolean;
}

const MAX_LINE_CHARS = 200_000;
const MAX_PIECES = 500;

const HOUSEKEEPING = wordSet(`
  : . [ [[ break case cd continue declare echo exit export false for function local popd printf
  pushd read readonly return set set-location shift shopt source test trap true unset wait
  write-host write-output
`);
const CHANGES_DIRECTORY = wordSet('cd popd pushd set-location');
/** Redirected to a file, these write it by hand. Other programs' output is only a log. */
const WRITERS = wordSet('cat echo printf');
/** What a file's name is made of. A word with anything else is more likely a misread argument. */
const PLAIN_PATH = /^[\p{L}\p{N}_.~@+()[\] :\\/-]+$/u;

/** Stands for the rest of a line that is too long to follow. */
const UNKNOWN_STEP: Step = {
  command: {},
  effect: 'other',
  files: [],
  after: ';',
  runsChecks: false,
  answersWithStatus: false,
};

export function stepsOf(line: string, start: string | null, places: Places): Step[] {
  const pieces = splitCommandLine(line.slice(0, MAX_LINE_CHARS), MAX_PIECES);
  const steps: Step[] = [];
  const outerDirectories: (string | null)[] = [];
  let directory = start;
  for (const piece of pieces.slice(0, MAX_PIECES)) {
    if (piece === 'enter') outerDirectories.push(directory);
    else if (piece === 'leave') directory = outerDirectories.pop() ?? null;
    else {
      const invocation = invocationOf(piece.words) ?? { program: ':', args: [] };
      steps.push(stepOf(piece, invocation, directory));
      if (CHANGES_DIRECTORY.has(invocation.program)) {
        directory = places.resolve(targetOf(invocation), directory);
      }
    }
  }
  const isCut = line.length > MAX_LINE_CHARS || pieces.length > MAX_PIECES;
  return isCut ? [...steps, UNKNOWN_STEP] : steps;
}

function stepOf(segment: Segment, invocation: Invocation, directory: string | null): Step {
  const { program, args } = invocation;
  const outputs = segment.outputs.filter(({ text }) => !/^\/dev\/|^nul$/i.test(text));
  const effect = effectOf(invocation);
  const reads = effect === 'read' ? [...filesRead(invocation), ...segment.inputs] : [];
  // `cat` with nothing to read only passes on a heredoc or a pipe.
  const isEcho = program === 'cat' && args.length + reads.length + outputs.length === 0;
  const isHousekeeping = isEcho || HOUSEKEEPING.has(program);
  // After a pipe, `head` and its like only trim what another program found.
  const isFilter = effect === 'read' && reads.length === 0 && segment.after === '|';
  const ownEffect = isFilter ? 'inspect' : effect;

  const locate = (words: Word[], access: TouchedFile['access']): LocatedFile[] =>
    words
      .filter(({ text, literal }) => literal && PLAIN_PATH.test(text))
      .map(({ text }) => ({ path: text, access, directory }));
  return {
    command: isHousekeeping ? undefined : commandRef(invocation),
    effect: outputs.length > 0 ? 'other' : isHousekeeping ? undefined : ownEffect,
    files: [...locate(reads, 'read'), ...locate(WRITERS.has(program) ? outputs : [], 'edit')],
    after: segment.after,
    runsChecks: runsChecks(invocation),
    answersWithStatus: answersWithStatus(invocation),
  };
}

/** Where a change of directory leads; null when only the shell could tell. */
function targetOf({ program, args }: Invocation): string | null {
  const target = args.find(({ text }) => !/^-./.test(text));
  if (!target) return program === 'cd' ? '~' : null;
  return target.literal && target.text !== '-' ? target.text : null;
}
