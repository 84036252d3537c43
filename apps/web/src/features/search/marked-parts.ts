import { parseQuery, patternOf, QueryError } from '@burnwhy/sessions';

/** Finds any of a query's words. Null if it has none. */
export function wordsOf(query: string): RegExp | null {
  try {
    const { terms, filters } = parseQuery(query);
    const longestFirst = [...terms, ...filters.cmd].sort(
      (left, right) => right.length - left.length,
    );
    const sources = longestFirst.map((term) => patternOf(term).source);
    return sources.length > 0 ? new RegExp(`(${sources.join('|')})`, 'iu') : null;
  } catch (error) {
    if (error instanceof QueryError) return null;
    throw error;
  }
}

export function markedParts(
  text: string,
  words: RegExp | null,
): { text: string; marked: boolean }[] {
  // What the one group has caught stands at the odd places.
  return (words ? text.split(words) : [text])
    .map((part, place) => ({ text: part, marked: place % 2 === 1 }))
    .filter((part) => part.text !== '');
}
