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

export interface Span {
  earliest: number;
  latest: number;
}

/** No time zone is further from UTC. */
export const ZONE_MARGIN_MS = 14 * 3_600_000;

/** A string that is a time in ISO 8601, from after its year, where a scan is quickest. */
const TIME = /-\d\d-\d\d[T ]\d[^"\\]{0,30}(?=")/g;
const YEAR_LENGTH = 4;
const TIME_REACH = 64;

/** Of the times that a log holds as strings. It is empty where they cannot be told. */
export function timesIn({ kind, path }: Source): Span {
  const span = { earliest: Infinity, latest: -Infinity };
  const widen = (text: string): void => {
    for (const { 0: rest, index } of text.matchAll(TIME)) {
      const time = text.slice(index - YEAR_LENGTH, index) + rest;
      const instant = index < YEAR_LENGTH ? NaN : Date.parse(time);
      // Without a zone it was parsed in this machine's.
      const margin = time.endsWith('Z') ? 0 : ZONE_MARGIN_MS;
      if (instant - margin < span.earliest) span.earliest = instant - margin;
      if (instant + margin > span.latest) span.latest = instant + margin;
    }
  };
  let tail = '';
  try {
    for (const chunk of kind === 'log' ? contentChunks(path, 0) : []) {
      const text = chunk.toString('latin1');
      const seam = tail + text.slice(0, TIME_REACH);
      widen(seam);
      widen(text);
      tail = (text.length < TIME_REACH ? seam : text).slice(-TIME_REACH);
    }
    return span;
  } catch {
    return { earliest: Infinity, latest: -Infinity };
  }
}
