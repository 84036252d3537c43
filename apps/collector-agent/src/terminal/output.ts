import { inertJson } from '@burnwhy/sessions/text';
import { createColors } from 'picocolors';

export const colors = createColors(process.stdout.isTTY && process.stdout.hasColors());

/** File names and a server's messages are other people's text: they must not steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

let diversion: ((text: string) => void) | null = null;

/** For a process that nobody watches: what it prints or warns of goes to `write` instead. */
export function divertOutput(write: (text: string) => void): void {
  diversion = write;
}

export function print(...lines: string[]): void {
  const text = lines.join('\n');
  if (diversion) diversion(text);
  else process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(inertJson(value));
}

const CLEAR_LINE = '\r\u001B[K';

export function warn(message: string): void {
  const text = printable(message);
  if (diversion) diversion(text);
  else process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}burnwhy: ${text}\n`);
}

/** One line that rewrites itself, on a terminal only. An empty text removes it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}`);
}

/** Says each problem once, however many retries meet it. */
export function problemReporter(suffix: string): (message: string | null) => void {
  let last: string | null = null;
  return (message) => {
    if (message !== null && message !== last) warn(`${message} ${suffix}`);
    last = message;
  };
}
