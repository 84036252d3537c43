const ASCII = 128;

/**
 * Finds every keyword in one pass, overlaps included (Aho-Corasick). Keywords are lower-case ASCII
 * and match in any case. One regular expression for them all is several times slower.
 */
export function createKeywordSearch(
  keywords: readonly string[],
): (text: string, onHit: (keyword: string, start: number) => void) => void {
  // A state is the longest start of a keyword that the text so far ends with.
  const starts = keywords.flatMap((word) => Array.from(word, (_, at) => word.slice(0, at + 1)));
  const states = ['', ...new Set(starts)].sort((left, right) => left.length - right.length);
  const numbers = new Map(states.map((state, number) => [state, number]));
  const whole = new Set(keywords);

  const moves = new Uint16Array(states.length * ASCII);
  const hits: (string[] | undefined)[] = [];
  const advance = (state: number, code: number): number =>
    code < ASCII ? (moves[state * ASCII + code] ?? 0) : 0;

  // A state moves as its longest proper ending does, except where a keyword goes on. Shorter states
  // come first, so that ending's row is already filled in.
  const children = new Map<string, string[]>(states.map((state) => [state, []]));
  for (const state of states.slice(1)) children.get(state.slice(0, -1))?.push(state);
  states.forEach((state, number) => {
    let ending = 0;
    for (let at = 1; at < state.length; at += 1) ending = advance(ending, state.charCodeAt(at));
    moves.copyWithin(number * ASCII, ending * ASCII, (ending + 1) * ASCII);
    hits[number] = whole.has(state) ? [state, ...(hits[ending] ?? [])] : hits[ending];
    for (const child of children.get(state) ?? []) {
      for (const spelling of [child, child.toUpperCase()]) {
        moves[number * ASCII + spelling.charCodeAt(state.length)] = numbers.get(child) ?? 0;
      }
    }
  });

  return (text, onHit) => {
    let state = 0;
    for (let at = 0; at < text.length; at += 1) {
      state = advance(state, text.charCodeAt(at));
      const found = hits[state];
      if (found) for (const keyword of found) onHit(keyword, at + 1 - keyword.length);
    }
  };
}
