/**
 * An agent that dies mid-write leaves a line without its end, and appends the next entry right
 * after it. This finds where such a whole entry would begin; null if the line ends in none.
 */
export function startOfAppendedEntry(line: string): number | null {
  if (!line.endsWith('}')) return null;
  let depth = 0;
  let inString = false;
  for (let index = line.length - 1; index > 0; index--) {
    const character = line[index];
    if (character === '"' && !isEscaped(line, index)) inString = !inString;
    if (inString) continue;
    if (character === '}') depth++;
    if (character === '{' && --depth === 0) return isInnerValue(line, index) ? null : index;
  }
  return null;
}

function isEscaped(line: string, index: number): boolean {
  let backslashes = 0;
  while (line[index - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** A line that was cut just after one of its own objects ends in a brace too. */
function isInnerValue(line: string, index: number): boolean {
  return /[:,[]$/.test(line.slice(0, index).trimEnd());
}
