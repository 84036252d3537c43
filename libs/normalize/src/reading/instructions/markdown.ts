import type { InstructionFile } from '../../schemas/instructions';

/** Without a byte order mark and with plain newlines, so that a file has one size everywhere. */
export function textOf(bytes: Uint8Array): string {
  // Streaming holds back a last character that a limit has cut in two.
  return new TextDecoder().decode(bytes, { stream: true }).replaceAll('\r\n', '\n');
}

const MAX_FRONT_MATTER_CHARS = 65_536;
const FRONT_MATTER = /^---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
const FIELD = /^([\w-]+):(.*(?:\n(?![\w-]+:).*)*)/gm;
const NO_VALUE = new Set(['', '[]', 'null', '~']);

/**
 * The front matter's top-level values, each as one line. It is not parsed as YAML, because agents
 * accept much that is not, such as `paths: *.ts` or a description with a colon in it.
 */
export function splitFrontMatter(text: string): { fields: Map<string, string>; body: string } {
  const [whole = '', block = ''] = FRONT_MATTER.exec(text.slice(0, MAX_FRONT_MATTER_CHARS)) ?? [];
  const fields = new Map<string, string>();
  for (const [, key = '', written = ''] of block.matchAll(FIELD)) {
    const value = valueOf(written);
    if (!NO_VALUE.has(value)) fields.set(key, value);
  }
  return { fields, body: text.slice(whole.length) };
}

function valueOf(written: string): string {
  const [first = '', ...rest] = written.split('\n').map((line) => line.trim());
  const opening = /^["']/.test(first) ? first : first.replace(/(?:^| )#.*|^[>|][+-]?$/, '');
  return [opening.trim(), ...rest]
    .filter((line) => line !== '' && !line.startsWith('#'))
    .join(' ')
    .replace(/^(["'])(.*)\1$/, '$2');
}

const FENCE = /^[ \t>]*(?:[-*+] +|\d+[.)] +)?(`{3,}|~{3,})(.*)/;

function* linesOf(text: string): Generator<{ line: string; isCode: boolean }> {
  let open: string | null = null;
  for (const line of text.split('\n')) {
    const [, fence, after = ''] = FENCE.exec(line) ?? [];
    const wasOpen = open !== null;
    if (open === null) open = fence && !after.includes('`') ? fence : null;
    else if (fence?.startsWith(open) && after.trim() === '') open = null;
    yield { line, isCode: wasOpen || open !== null };
  }
}

const CODE_SPAN = /(?<!`)(`+)(?!`)[^]*?(?<!`)\1(?!`)/g;
const IMPORT = /(?<=^|\s)@((?:\\ |[^\s#]){1,1000})/g;

/** What follows each `@` that begins a word, outside code. */
export function importsIn(text: string): string[] {
  const prose = Array.from(linesOf(text), ({ line, isCode }) => (isCode ? '' : line)).join('\n');
  return prose
    .split(/\n[ \t]*\n/)
    .flatMap((paragraph) => [...paragraph.replace(CODE_SPAN, '``').matchAll(IMPORT)])
    .map(([, target = '']) => target.replaceAll('\\ ', ' '));
}

const HEADING = /^(#{1,6}) +(\S.*)/;

/** Divides a text at the highest level of heading that it uses more than once. */
export function sectionsOf(text: string): InstructionFile['sections'] {
  const headings: { level: number; heading: string; start: number }[] = [];
  let start = 0;
  for (const { line, isCode } of linesOf(text)) {
    const [, marks, heading] = (isCode ? null : HEADING.exec(line)) ?? [];
    if (marks && heading) headings.push({ level: marks.length, heading: heading.trim(), start });
    start += line.length + 1;
  }
  const levels = [1, 2, 3, 4, 5, 6].map((wanted) =>
    headings.filter(({ level }) => level === wanted),
  );
  const main = levels.find(({ length }) => length > 1) ?? [];
  return main.map(({ heading, start: from }, index) => ({
    heading,
    chars: (main[index + 1]?.start ?? text.length) - from,
  }));
}
