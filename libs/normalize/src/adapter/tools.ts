import type { ResultDetail } from '../schemas/record';

/** The server in a tool name of the form `mcp__SERVER__TOOL`. */
export function mcpServerOf(toolName: string): string | null {
  const [prefix, server] = toolName.split('__');
  return prefix === 'mcp' && server ? server : null;
}

/** A call's arguments as one comparable string: sorted by name, less the `incidental` ones. */
export function canonicalInput(input: unknown, incidental: readonly string[]): string {
  if (typeof input === 'string') return input;
  const fields = Object.entries(input ?? {})
    .filter(([name]) => !incidental.includes(name))
    .sort(([left], [right]) => (left < right ? -1 : 1));
  return JSON.stringify(Object.fromEntries(fields));
}

export type FailureNotices = readonly (readonly [NonNullable<ResultDetail['failure']>, RegExp])[];

// A harness's own notice opens the result; the same words further down are a program's output.
const NOTICE_LENGTH = 300;

export function failureOf(text: string, notices: FailureNotices): ResultDetail['failure'] {
  const opening = text.slice(0, NOTICE_LENGTH);
  return notices.find(([, pattern]) => pattern.test(opening))?.[0] ?? null;
}
