import { exactCase } from '../rule';
import { isPlaceholder } from '../values';

// Pieces that several families of rules are built from.

export const QUOTE = /["'`]/;
export const WORD_START = /(?<![A-Za-z\d])/;

/** The whole name around a keyword, as the group `name`. */
export const NAME = /[\w.-]{3,48}(?![\w.-])(?<=(?<name>[\w.-]{1,80}))/;

/** A backslash belongs to a value unless it starts an escape, which a deeper layer resolves. */
const BARE_CHARACTER = /[^\s"'`\\]|\\(?![\\nrtu"'\s])/;
const NEXT_PAIR = /[&;,?({][\w.-]{1,40}=|<\//;
/** Text, because it refers to a group that only the patterns below have. */
const INSIDE_QUOTES = String.raw`(?:\\.|(?!\k<quote>)[^\\\r\n]){1,4096}`;

/** A value in quotes. The closing one may be missing where a text was cut short. */
export const QUOTED = exactCase`(?<quote>${QUOTE})(?<secret>${INSIDE_QUOTES})(?:\k<quote>|$)`;

const BARE_TEXT = exactCase`(?:(?!${NEXT_PAIR})${BARE_CHARACTER}){1,4096}(?<![,;.)\]}])`;

/** A value without quotes, less the punctuation that follows it. */
export const BARE = exactCase`(?![{[(,;.)\]}])(?<secret>${BARE_TEXT})`;

/** A shell word or a setting's value. The group `quote` is empty when it has none. */
export const VALUE = exactCase`
  (?<quote>${QUOTE}?)
  (?<secret>(?<=${QUOTE})${INSIDE_QUOTES}|(?<!${QUOTE})(?![{[(,;.)\]}|&<>-])${BARE_TEXT})`;

/** For places that hold nothing but a secret. */
export function isFilledIn(value: string): boolean {
  return !isPlaceholder(value) && !/^(?:pass(?:word|wd)?|pwd?|secret|token)$/i.test(value);
}
