import { t } from '@burnwhy/messages';
import { CUT_MARK } from '../text';
import { cutLine, type DiffLine, type Edit, linesIn } from './diff-lines';

const PATCH_START = '*** Begin Patch';
const PATCH_FILE = /^\*\*\* (Add|Update|Delete) File: (.+)$/;
const PATCH_MOVE = /^\*\*\* Move to: (.+)$/;
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** A patch in a script is a string literal, and has its line breaks escaped. */
function patchIn(text: string): string {
  const patch = text.slice(text.indexOf(PATCH_START));
  if (!patch.startsWith(`${PATCH_START}\\n`)) return patch;
  return patch.replace(/\\(u[\da-f]{4}|.)/gi, (_, escaped: string) => {
    if (escaped.length > 1) return String.fromCharCode(parseInt(escaped.slice(1), 16));
    return ESCAPES[escaped] ?? escaped;
  });
}

function lineOf(line: string): DiffLine | null {
  const sign = line.charAt(0);
  const moved = PATCH_MOVE.exec(line)?.[1];
  if (moved) return { sign: '@', text: t('Moved to {path}', { path: moved }) };
  if (sign === '@') return { sign, text: line.slice(2).trim() };
  if (sign === '+' || sign === '-' || sign === ' ') return { sign, text: line.slice(1) };
  // Models drop the space that marks an empty line as unchanged.
  return line === '' ? { sign: ' ', text: '' } : null;
}

/** One for each file that the patches in a text name. */
export function patchEdits(text: string): Edit[] {
  if (!text.includes(PATCH_START)) return [];
  const edits: Edit[] = [];
  let lines: DiffLine[] | null = null;
  for (const line of linesIn(patchIn(text))) {
    const [, action, path] = PATCH_FILE.exec(line) ?? [];
    if (path) {
      lines = action === 'Delete' ? [{ sign: '@', text: t('The file is deleted.') }] : [];
      edits.push({ path: path.trim(), lines });
    } else if (line === CUT_MARK.trim()) {
      // What follows may be of a file whose name was cut away.
      lines?.push(cutLine());
      lines = null;
    } else if (line.startsWith('*** End Patch')) {
      lines = null;
    } else {
      const parsed = lineOf(line);
      const partsNothing = parsed?.sign === '@' && parsed.text === '' && lines?.length === 0;
      if (parsed && !partsNothing) lines?.push(parsed);
    }
  }
  return edits;
}
