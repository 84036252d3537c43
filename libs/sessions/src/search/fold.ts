import { ensure } from '@burnwhy/contract';
import { patternOf } from './snippet';

const CASED = /[A-Z]+|(?![a-z])\p{Changes_When_Casemapped}/gu;
const NOT_ASCII = /[\u0080-\uFFFF]/;

const foldedLetters = new Map<string, string>();

/** `toLowerCase` alone keeps ς apart from σ, and makes two characters of İ. */
function foldLetter(letter: string): string {
  const same = new RegExp(`^${patternOf(letter).source}$`, 'iu');
  const spellings = [letter.toUpperCase().toLowerCase(), letter.toLowerCase()];
  return spellings.find((spelling) => same.test(spelling)) ?? letter;
}

function foldCase(letters: string): string {
  if (!NOT_ASCII.test(letters)) return letters.toLowerCase();
  return ensure(foldedLetters, letters, () => foldLetter(letters));
}

/**
 * One spelling for all that a search takes as the same: a text matches a term's pattern exactly if
 * its folded form holds the term's. So a database can compare bytes, whatever its locale.
 */
export function fold(text: string): string {
  const cased = NOT_ASCII.test(text) ? text.replace(CASED, foldCase) : text.toLowerCase();
  return cased.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Windows parts a path by backslashes, and a person may start one with `./`. */
export function foldPath(path: string): string {
  return fold(path).replaceAll('\\', '/').replace(/^\.\//, '');
}
