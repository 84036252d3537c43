import { z } from 'zod';

const entrySchema = z.looseObject({
  level: z.string(),
  msg: z.string(),
  cause: z.string().optional(),
});

const FIELDS_OF_EVERY_ENTRY = ['level', 'time', 'pid', 'msg'];

export type ServerEvent =
  | { kind: 'ready' }
  /** Something for the person to read. */
  | { kind: 'notice'; text: string }
  /** Not a log entry: why the server could not start, or how it crashed. */
  | { kind: 'complaint'; text: string }
  | { kind: 'routine' };

/** Sorts a line of the server's standard error. Its log is for operators, so most is routine. */
export function readServerLine(line: string): ServerEvent {
  const entry = parseEntry(line);
  if (!entry) return { kind: 'complaint', text: line.replace(/^error: /, '') };
  if (entry.msg === 'Burnwhy is running') return { kind: 'ready' };

  // Entries for people are whole sentences, with no fields to look up.
  const isSentence = Object.keys(entry).every((field) => FIELDS_OF_EVERY_ENTRY.includes(field));
  const isTrouble = entry.level !== 'info' && entry.level !== 'debug';
  if (!isTrouble && !isSentence) return { kind: 'routine' };
  return { kind: 'notice', text: entry.cause ? `${entry.msg}: ${entry.cause}` : entry.msg };
}

function parseEntry(line: string): z.infer<typeof entrySchema> | null {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return null;
  }
}
