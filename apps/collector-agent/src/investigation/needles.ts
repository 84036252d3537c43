import type { Query } from '@burnwhy/sessions';

// Patterns for a log's bytes, read as Latin-1. They may fit a file without a hit, but never miss
// one that has, however its JSON is escaped, and however deeply it is nested in strings. That holds
// while no log's adapter joins a message from several entries. Other sources are always read.

const LONGEST_PIECE = 40;
/** More than any match can span. */
export const NEEDLE_REACH = 2048;

/** Writers disagree on how to escape white space and most punctuation, so those part a term. */
const SEPARATORS = /[^\w./\-\u0080-\u{10FFFF}]|\s/u;

function escapedUnits(character: string): string {
  const units = character.split('').map((unit) => unit.charCodeAt(0));
  return units.map((unit) => `u${unit.toString(16).padStart(4, '0')}`).join('\\\\+');
}

function rawBytes(character: string): string {
  return Array.from(Buffer.from(character), (byte) => `\\x${byte.toString(16)}`).join('');
}

function spellingsOf(character: string, index: number): string {
  if (/[\w-]/.test(character)) return character;
  if (character === '.') return '\\.';
  // A repetition at the very start would slow the scan, and a match needs none there.
  const backslashes = index === 0 ? '' : '\\\\+';
  if (character === '/') return `(?:/|${backslashes}(?:/|u002f))`;
  const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
  const spellings = [...cases].flatMap((one) => [rawBytes(one), backslashes + escapedUnits(one)]);
  return `(?:${spellings.join('|')})`;
}

export function needlesFor(term: string): RegExp[] {
  const pieces = term.split(SEPARATORS).filter((piece) => piece !== '');
  return pieces.map(
    (piece) => new RegExp(Array.from(piece).slice(0, LONGEST_PIECE).map(spellingsOf).join(''), 'i'),
  );
}

/** What must be there, all of it, for a query to have a hit. */
export interface Needles {
  /** In the entry that a message's text comes from. */
  inMessage: RegExp[];
  /** In the source of that entry. These include the first. */
  inSource: RegExp[];
  /** Each in some source that the session's records or their prices come from. */
  inFamily: RegExp[];
}

/** What stands in a name for a part that is odd, private or secret, and so is in no transcript. */
const STAND_INS = 'other user host redacted';

/** A name can be put together from several fields, so only its words are certain to be there. */
function wordsOfName(name: string): string[] {
  if (/[[\]]/.test(name)) return [];
  return name.split(/[_/:]/).filter((word) => word !== 'mcp' && !STAND_INS.includes(word));
}

/** A tool's name stands in a field or in code, so the same word in a sentence does not count. */
function needlesForTool(name: string): RegExp[] {
  return wordsOfName(name).flatMap((word) =>
    /^[a-z\d]{1,40}$/i.test(word)
      ? new RegExp(String.raw`${word}(?<! ${word}|\\n${word})(?![a-z])`, 'i')
      : needlesFor(word),
  );
}

export function needlesOf({ terms, filters }: Query): Needles {
  // Of several values, any one is enough, so none is certain to be there.
  const only = (values: string[]): string[] => (values.length === 1 ? values : []);
  const namesIn = (...lists: string[][]): string[] => lists.flatMap(only).flatMap(wordsOfName);
  // A path is put together from a directory and a name, and a command can have options in between.
  const parts = only(filters.path).flatMap((value) => value.split('/'));
  return {
    inMessage: terms.flatMap(needlesFor),
    inSource: [...terms, ...only(filters.cmd), ...parts].flatMap(needlesFor),
    inFamily: [
      ...only(filters.tool).flatMap(needlesForTool),
      ...namesIn(filters.server, filters.model, filters.branch).flatMap(needlesFor),
    ],
  };
}
