import { recordIdentity, type SharedRecord, type SharedText } from '@burnwhy/contract';

/** Where the words of a session's records come from. Every view also works without any. */
export interface TextLookup {
  textOf: (record: Pick<SharedRecord, 'thread' | 'key'>) => string | undefined;
  /** The absolute path behind a fingerprint. Only the machine that made it knows. */
  pathOf?: (fingerprint: string) => string | undefined;
}

export function textLookupOf(texts: readonly SharedText[]): TextLookup {
  const byRecord = new Map(
    texts.map(({ record, thread, text }) => [recordIdentity({ key: record, thread }), text]),
  );
  return { textOf: (record) => byRecord.get(recordIdentity(record)) };
}

/** Stands where the middle of a long text was cut out before it was shared. */
export const CUT_MARK = '\n…\n';

const CONTROL = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;
/** Colours, and the cursor movements of progress bars. */
const STYLING = /\p{Cc}(?<![\t\n\r])\[\??[\d;]*[A-HJKhlm]/gu;

/** The words that a terminal would have shown. */
export function unstyled(text: string): string {
  return text.includes('\u001B') ? text.replace(STYLING, '') : text;
}

/** Without colours, and without anything that could steer a terminal or reverse a line. */
export function inert(text: string): string {
  return text.replace(STYLING, '').replace(/\r\n?/g, '\n').replace(CONTROL, '\uFFFD');
}

/** JSON leaves the upper control characters as they are, and a terminal obeys some of them. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007F-\u009F]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

/** The start of a text, inert and on one line. */
export function oneLine(text: string, maxLength: number): string {
  const line = inert(text).replace(/\s+/g, ' ').trim();
  return (line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line).toWellFormed();
}

/** A call's arguments, where they are a JSON object. */
export function argumentsIn(input: string): Record<string, unknown> | null {
  if (!input.startsWith('{')) return null;
  try {
    return JSON.parse(input) as Record<string, unknown>;
  } catch {
    return null;
  }
}

const MAX_DEPTH = 8;

function linesOf(name: string, value: unknown, depth: number): string[] {
  if (typeof value === 'string') return [`${name}: ${value}`];
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) {
    return [`${name}: ${JSON.stringify(value)}`];
  }
  return Object.entries(value).flatMap(([key, inner]) =>
    linesOf(Array.isArray(value) ? name : key, inner, depth + 1),
  );
}

/** Arguments as a person would read and search them: one to a line, without JSON's escapes. */
export function readableInput(input: string): string {
  const fields = argumentsIn(input);
  return fields ? linesOf('', fields, 0).join('\n') : input;
}

const SLASH_COMMAND = /^\s*<command-(?:name|message)>/;

function tagged(text: string, tag: string): string {
  const [, after = ''] = text.split(`<${tag}>`, 2);
  return after.split(`</${tag}>`, 1).join('').trim();
}

/** A prompt as it was typed: a harness records a slash command as a set of tags. */
export function readablePrompt(prompt: string): string {
  const command = SLASH_COMMAND.test(prompt) ? tagged(prompt, 'command-name') : '';
  return command === '' ? prompt : `${command} ${tagged(prompt, 'command-args')}`.trimEnd();
}
