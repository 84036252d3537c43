/** Whole numbers with commas between them, as `listOf` selects them. Null for none. */
export type NumberList = string | null;

const COMMA = ','.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** A year's list has millions, so this makes no string for each. */
function forEachIn(list: NumberList, visit: (value: number) => void): void {
  if (!list) return;
  let value = 0;
  for (let index = 0; index < list.length; index++) {
    const code = list.charCodeAt(index);
    if (code === COMMA) {
      visit(value);
      value = 0;
    } else {
      value = value * 10 + code - ZERO;
    }
  }
  visit(value);
}

/** Every number takes a digit and a comma at least. */
function numbersIn(lists: readonly NumberList[]): Float64Array {
  const room = lists.reduce((sum, list) => sum + Math.ceil((list?.length ?? 0) / 2), 0);
  const numbers = new Float64Array(room);
  let count = 0;
  for (const list of lists) forEachIn(list, (value) => (numbers[count++] = value));
  return numbers.subarray(0, count);
}

/** Up to this many characters, a set is cheaper than a bit for each possible id. */
const SHORT_LIST = 1000;

/** How many different ids there are. */
export function countIds(...lists: NumberList[]): number {
  const [only] = lists;
  if (lists.length === 1 && (only?.length ?? 0) < SHORT_LIST) return new Set(only?.split(',')).size;

  let seen = new Uint8Array();
  let count = 0;
  function see(id: number): void {
    const byte = id >>> 3;
    if (byte >= seen.length) {
      const larger = new Uint8Array(2 * byte + 1);
      larger.set(seen);
      seen = larger;
    }
    const [before, bit] = [seen[byte] ?? 0, 1 << (id & 7)];
    if (before & bit) return;
    seen[byte] = before | bit;
    count++;
  }
  for (const list of lists) forEachIn(list, see);
  return count;
}

/** A row as it is selected, with the ids of its sessions where their count belongs. */
export type Uncounted<Row> = Omit<Row, 'sessions'> & { sessions: NumberList };

export function withSessionCount<Row extends { sessions: NumberList }>(
  row: Row,
): Omit<Row, 'sessions'> & { sessions: number } {
  return { ...row, sessions: countIds(row.sessions) };
}

/** Gives any percentile of the numbers, interpolated and then rounded. Null if there are none. */
export function percentilesOf(lists: readonly NumberList[]): ((fraction: number) => number) | null {
  const sorted = numbersIn(lists).sort();
  if (sorted.length === 0) return null;
  return (fraction) => {
    const place = fraction * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)] ?? 0, sorted[Math.ceil(place)] ?? 0];
    return Math.round(below + (above - below) * (place % 1));
  };
}
