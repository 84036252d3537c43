import { oneLine, readableInput } from '@burnwhy/sessions';

// A call's arguments are JSON, of which the page often has only the start.

const FIELD = /"([^"\\]+)":\s*(?:"((?:[^"\\]|\\u[\da-f]{4}|\\[^u])*)|([\w.+-]+))/gi;

/** The fields that say most about a call, the best first. */
const TELLING = [
  'command',
  'cmd',
  'pattern',
  'query',
  'search_term',
  'url',
  'description',
  'skill',
  'file_path',
  'path',
  'prompt',
  'message',
  'task',
];

const PATCHED_FILE = /\*\*\* (?:Add|Update|Delete) File: (.+)/;

export const LINE_LENGTH = 240;

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`) as string;
  } catch {
    return text;
  }
}

function fieldsIn(input: string): [name: string, value: string][] {
  if (!input.startsWith('{')) return [];
  return Array.from(input.matchAll(FIELD), ([, name = '', text, literal = '']) => [
    name,
    text === undefined ? literal : unescaped(text),
  ]);
}

/** One argument to a line, as far as they go. */
export function readableStart(input: string): string {
  const whole = readableInput(input);
  const fields = whole === input ? fieldsIn(input) : [];
  return fields.length > 0 ? fields.map(([name, value]) => `${name}: ${value}`).join('\n') : whole;
}

/** What a call was about, in a line. */
export function inputLine(input: string): string {
  const fields = new Map(fieldsIn(input));
  const telling = TELLING.map((name) => fields.get(name)).find(Boolean);
  const readable = input === '{}' ? '' : readableStart(input);
  return oneLine(telling ?? PATCHED_FILE.exec(readable)?.[1] ?? readable, LINE_LENGTH);
}
