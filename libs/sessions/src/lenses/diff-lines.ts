import { t } from '@burnwhy/messages';
import { diffArrays } from 'diff';

export interface DiffLine {
  /** `@` parts two places in a file, or says something about it. */
  sign: '+' | '-' | ' ' | '@';
  text: string;
}

export interface Edit {
  /** As the call wrote it. */
  path: string | null;
  lines: DiffLine[];
}

export function cutLine(): DiffLine {
  return { sign: '@', text: t('A part was cut here, as the text was long.') };
}

/** Diffing is quadratic in the differences. Beyond this many, all is shown as replaced. */
const MAX_DIFFERENCES = 500;

export function linesIn(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

function signed(sign: DiffLine['sign'], lines: string[]): DiffLine[] {
  return lines.map((text) => ({ sign, text }));
}

export function diffOf(before: string, after: string): DiffLine[] {
  const [old, fresh] = [linesIn(before), linesIn(after)];
  const changes = diffArrays(old, fresh, { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return [...signed('-', old), ...signed('+', fresh)];
  return changes.flatMap(({ added, removed, value }) => {
    if (added) return signed('+', value);
    return signed(removed ? '-' : ' ', value);
  });
}
