import type { SharedText } from '@burnwhy/contract';
import { fold, readableInput, unstyled } from '@burnwhy/sessions';
import type { Columns } from '../database/sql';
import { gramsOf, ownerGram } from './grams';
import { refOf } from './ref';

/** The columns of `texts` that are there for search. */
export interface TextIndex {
  ref: number;
  folded: string;
  grams: number[];
}

/** The words that a search looks at, as `textOf` gives them for a message. */
export function searchedText({ field, text }: Pick<SharedText, 'field' | 'text'>): string {
  return unstyled(field === 'input' || field === 'command' ? readableInput(text) : text);
}

export const INDEX_COLUMNS: Columns<TextIndex> = {
  ref: ['bigint', ({ ref }) => ref],
  folded: ['text', ({ folded }) => folded],
  // It is cast on the way in, since `unnest` would flatten an array of arrays.
  grams: ['text', ({ grams }) => `{${grams.join(',')}}`],
};

export function indexOf(text: Omit<SharedText, 'at'>, personId: string): TextIndex {
  // JSON's escapes can spell what no stored text may hold.
  const folded = fold(searchedText(text)).replaceAll('\0', '\uFFFD').toWellFormed();
  return {
    ref: refOf({ key: text.record, thread: text.thread }),
    folded,
    grams: [...gramsOf(folded), ownerGram(personId)],
  };
}
