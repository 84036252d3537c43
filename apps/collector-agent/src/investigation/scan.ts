import { contentChunks, splitLines, type Source } from '@burnwhy/normalize';
import { NEEDLE_REACH } from './needles';

/** False only when the source's bytes lack one of the needles. Nothing is parsed. */
export function mayHold({ kind, path }: Source, needles: readonly RegExp[]): boolean {
  // The text of a document or a database can lie in other files, or be split across pages.
  if (kind !== 'log' || needles.length === 0) return true;
  let missing = needles;
  let tail = '';
  try {
    for (const chunk of contentChunks(path, 0)) {
      const text = chunk.toString('latin1');
      const seam = tail + text.slice(0, NEEDLE_REACH);
      missing = missing.filter((needle) => !needle.test(text) && !needle.test(seam));
      if (missing.length === 0) return true;
      tail = (text.length < NEEDLE_REACH ? seam : text).slice(-NEEDLE_REACH);
    }
  } catch {
    // Reading it in full salvages what it can, and reports why the rest is unreadable.
    return true;
  }
  return false;
}

/** False only when no line has all the needles. For a single one, `mayHold` has said as much. */
export function mayHoldOnOneLine({ kind, path }: Source, needles: readonly RegExp[]): boolean {
  if (kind !== 'log' || needles.length < 2) return true;
  try {
    for (const { bytes } of splitLines(contentChunks(path, 0))) {
      const line = bytes.toString('latin1');
      if (needles.every((needle) => needle.test(line))) return true;
    }
  } catch {
    return true;
  }
  return false;
}

/** The end of a date in ISO 8601 that has a time. Starting at its year would double the scan. */
const DATED = /-\d\d-\d\d[T ]\d/g;
const DAY_LENGTH = 10;
const QUOTE = '"';

/** The days with which strings in a log begin. None where that cannot be told. */
export function daysIn({ kind, path }: Source): string[] {
  if (kind !== 'log') return [];
  const days = new Set<string>();
  let tail = '';
  const collect = (text: string): void => {
    let day = '';
    for (DATED.lastIndex = 0; DATED.test(text);) {
      const start = DATED.lastIndex - 2 - DAY_LENGTH;
      if (text[start - 1] !== QUOTE || (day !== '' && text.startsWith(day, start))) continue;
      day = text.slice(start, start + DAY_LENGTH);
      days.add(day);
    }
  };
  try {
    for (const chunk of contentChunks(path, 0)) {
      const text = chunk.toString('latin1');
      const seam = tail + text.slice(0, 2 * DAY_LENGTH);
      collect(seam);
      collect(text);
      tail = (text.length < 2 * DAY_LENGTH ? seam : text).slice(-2 * DAY_LENGTH);
    }
  } catch {
    return [];
  }
  return [...days];
}
