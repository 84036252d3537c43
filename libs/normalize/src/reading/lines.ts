import type { Entry } from '../adapter/adapter';
import { parseJson } from '../adapter/lenient';
import { startOfAppendedEntry } from './torn-line';

/** A longer line is skipped and counted. Only its last bytes are kept. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

const NEWLINE = 0x0a;

export interface Line {
  /** With its newline, if it has one. */
  bytes: Buffer;
  /** How far it reaches in the file: more than `bytes` holds when the line is oversized. */
  length: number;
  /** False for a last line that the agent may still be writing. */
  terminated: boolean;
}

/** Splits bytes before decoding them, so that no chunk boundary can cut a character. */
export function* splitLines(chunks: Iterable<Buffer>): Generator<Line> {
  let parts: Buffer[] = [];
  let length = 0;

  const append = (part: Buffer): void => {
    length += part.length;
    if (length > MAX_LINE_BYTES) parts = [];
    parts.push(part);
  };
  const finish = (terminated: boolean): Line => {
    const [only] = parts;
    const line = {
      bytes: only && parts.length === 1 ? only : Buffer.concat(parts),
      length,
      terminated,
    };
    parts = [];
    length = 0;
    return line;
  };

  for (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      append(chunk.subarray(start, end + 1));
      yield finish(true);
      start = end + 1;
    }
    if (start < chunk.length) append(chunk.subarray(start));
  }
  if (length > 0) yield finish(false);
}

/** Null for a blank line. */
export function entryOf(line: Line, index: number): Entry | null {
  if (line.length > MAX_LINE_BYTES) return { index, raw: '', value: undefined, fault: 'oversized' };
  // Trimming also takes off a byte order mark and the carriage return of CRLF.
  const raw = line.bytes.toString('utf8').trim();
  if (raw === '') return null;
  const value = parseJson(raw);
  return { index, raw, value, fault: value === undefined ? 'malformed' : null };
}

/** A malformed entry as its torn beginning and the whole entry after it, if it has one. */
export function withAppendedEntry(entry: Entry): Entry[] {
  const start = entry.fault === 'malformed' ? startOfAppendedEntry(entry.raw) : null;
  if (start === null) return [entry];
  const raw = entry.raw.slice(start);
  const value = parseJson(raw);
  if (value === undefined) return [entry];
  return [
    { ...entry, raw: entry.raw.slice(0, start) },
    { index: entry.index + 1, raw, value, fault: null },
  ];
}
