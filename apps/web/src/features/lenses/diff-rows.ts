import type { DiffLine } from '@burnwhy/sessions';

export interface MarkedLine extends DiffLine {
  /** The part that differs from the line that it replaces, or that replaces it. */
  changed?: { start: number; end: number };
}

/** A row of a side-by-side diff. A line that did not change is on both sides. */
export interface DiffRow {
  before?: MarkedLine;
  after?: MarkedLine;
}

/** Where less of a line than this stays, marking the rest would only be noise. */
const MIN_SHARE_KEPT = 0.4;

function sharedLength(one: string[], other: string[]): number {
  const differing = one.findIndex((word, index) => word !== other[index]);
  return differing === -1 ? one.length : differing;
}

function marked(before: DiffLine, after: DiffLine): DiffRow {
  const wordsOf = ({ text }: DiffLine): string[] => text.match(/\w+|[^]/gu) ?? [];
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  const head = sharedLength(old, fresh);
  const tail = sharedLength(old.slice(head).reverse(), fresh.slice(head).reverse());
  const start = old.slice(0, head).join('').length;
  const kept = old.slice(old.length - tail).join('').length;
  if (start + kept < MIN_SHARE_KEPT * Math.max(before.text.length, after.text.length)) {
    return { before, after };
  }
  const mark = (line: DiffLine): MarkedLine => ({
    ...line,
    changed: { start, end: line.text.length - kept },
  });
  return { before: mark(before), after: mark(after) };
}

/** Parts the lines wherever something other than a change, or a new removal, begins. */
function runsOf(lines: readonly DiffLine[]): DiffLine[][] {
  const runs: DiffLine[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    const previous = run?.at(-1)?.sign;
    const goesOn =
      previous === '-' ? '-+'.includes(line.sign) : previous === '+' && line.sign === '+';
    if (run && goesOn) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

function rowsOfRun(run: DiffLine[]): DiffRow[] {
  const removed = run.filter(({ sign }) => sign === '-');
  const added = run.filter(({ sign }) => sign === '+');
  if (removed.length + added.length === 0)
    return run.map((line) => ({ before: line, after: line }));
  return Array.from({ length: Math.max(removed.length, added.length) }, (_, index) => {
    const [before, after] = [removed[index], added[index]];
    return before && after ? marked(before, after) : { before, after };
  });
}

export function splitRowsOf(lines: readonly DiffLine[]): DiffRow[] {
  return runsOf(lines).flatMap(rowsOfRun);
}

/** The same lines in the same order, with what changed in them marked. */
export function unifiedLinesOf(lines: readonly DiffLine[]): MarkedLine[] {
  return runsOf(lines)
    .map(rowsOfRun)
    .flatMap((rows) => [
      ...rows.flatMap(({ before }) => before ?? []),
      ...rows.flatMap(({ after }) => (after?.sign === '+' ? after : [])),
    ]);
}
