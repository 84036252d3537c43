import { language, t } from '@burnwhy/messages';
import type { DiffLine } from '../lenses/diff-lines';
import type { Chapter } from '../replay';

/** A session is worded once, as plain strings. Renderers add all markup, so no text can. */
export type Block =
  | { type: 'heading'; level: 1 | 2 | 3; text: string }
  | { type: 'line' | 'prompt' | 'text' | 'code'; text: string }
  | { type: 'diff'; lines: DiffLine[] }
  | { type: 'table'; header: string[]; rows: string[][] }
  | { type: 'fold'; title: string; failed?: boolean; blocks: Block[] };

export function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(language() === 'ja' ? '、' : ', ');
}

export function turnsLabel({ first, last }: Chapter['turns']): string {
  return first === last
    ? t('Turn {turn}', { turn: first })
    : t('Turns {first}–{last}', { first, last });
}

/** As a patch would write it. */
export function diffLineText({ sign, text }: DiffLine): string {
  return sign === '@' ? `@@ ${text}`.trimEnd() : sign + text;
}
