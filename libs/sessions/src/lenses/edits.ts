import { argumentsIn, CUT_MARK } from '../text';
import { cutLine, type DiffLine, diffOf, type Edit } from './diff-lines';
import { patchEdits } from './patches';

// Edits are told by their shape, whichever agent made them: a replacement, a whole file or a patch.

const PATH = /^(?:file_?path|notebook_path|absolute_path|target_file|path)$/i;
const OLD = /^(?:old_?(?:string|str|text)|before)$/i;
const NEW = /^(?:new_?(?:string|str|text|source)|after|contents?|file_text|insert_text)$/i;
const REPLACEMENT = /^[-<]{3,} SEARCH\n([^]*?)^={3,}\n([^]*?)^[+>]{3,} REPLACE$/gm;
const WHOLE_FILE = /^(?:contents?|file_text)$/;

function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function stringNamed(fields: Record<string, unknown>, pattern: RegExp): string | undefined {
  const value = Object.entries(fields).find(([name]) => pattern.test(name))?.[1];
  return typeof value === 'string' ? value : undefined;
}

function replacementsIn(fields: Record<string, unknown>): DiffLine[][] {
  const [before = '', after] = [stringNamed(fields, OLD), stringNamed(fields, NEW)];
  const blocks = [...(stringNamed(fields, /^diff$/) ?? after ?? '').matchAll(REPLACEMENT)];
  if (before === '' && blocks.length > 0) {
    return blocks.map(([, old = '', fresh = '']) => diffOf(old, fresh));
  }
  return after === undefined ? [] : [diffOf(before, after)];
}

/** Cutting out the middle of a long input breaks its JSON. A whole file still has its two ends. */
function cutFileIn(input: string): Edit[] {
  const [head, tail, ...others] = input.split(CUT_MARK);
  if (head === undefined || tail === undefined || others.length > 0) return [];
  const [headEnd, tailStart] = [head.lastIndexOf('\\n'), tail.indexOf('\\n')];
  if (headEnd === -1 || tailStart === -1) return [];
  const mended = `${head.slice(0, headEnd)}\\n\\u0000${tail.slice(tailStart)}`;
  const fields = argumentsIn(mended) ?? {};
  const lines = diffOf('', stringNamed(fields, WHOLE_FILE) ?? '');
  if (!lines.some(({ text }) => text.endsWith('\0'))) return [];
  const path = stringNamed(fields, PATH) ?? null;
  return [{ path, lines: lines.map((line) => (line.text.endsWith('\0') ? cutLine() : line)) }];
}

/** What a call's input changes. Empty where it has no known shape, as with `sed -i`. */
export function editsIn(input: string): Edit[] {
  const fields = argumentsIn(input);
  if (!fields) {
    const cutFile = cutFileIn(input);
    return cutFile.length > 0 ? cutFile : patchEdits(input);
  }
  const path = stringNamed(fields, PATH) ?? null;
  const parts = Array.isArray(fields.edits) ? fields.edits.filter(isFields) : [fields];
  const replacements = parts.flatMap(replacementsIn);
  if (replacements.length > 0) return replacements.map((lines) => ({ path, lines }));
  return Object.values(fields).flatMap((value) =>
    typeof value === 'string' ? patchEdits(value) : [],
  );
}
