// The index of texts is PostgreSQL's plain GIN over small integers, which are worked out here.
// `pg_trgm` is not always installed or allowed, finds no word of two characters, and under the C
// locale ignores all that is not ASCII. A change here needs a migration that sets each text's
// `ref` to null, so that it is indexed again.

const FIRST_NON_ASCII = 0x80;
const IS_WORD_CHARACTER = Array.from({ length: FIRST_NON_ASCII }, (_, unit) =>
  /\w/.test(String.fromCharCode(unit)),
);

/** Into a `smallint`. Two grams may share one, which only adds a candidate. */
function hash(first: number, second: number, third: number): number {
  const mixed = Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b) + third;
  return Math.imul(mixed, 0xc2b2ae35) >> 16;
}

/**
 * Each three ASCII characters within a word, the four around a word's end, and each one and two
 * characters beyond ASCII. A text that holds a term has all of the term's grams. The ends tell a
 * phrase or a path from its scattered words, for less than every trigram would add.
 */
export function gramsOf(folded: string): number[] {
  const grams = new Set<number>();
  let [thirdLast, beforeLast, last] = [0, 0, 0];
  for (let index = 0; index < folded.length; index++) {
    const unit = folded.charCodeAt(index);
    if (unit >= FIRST_NON_ASCII) {
      grams.add(hash(0, 0, unit));
      if (last >= FIRST_NON_ASCII) grams.add(hash(0, last, unit));
    } else if (IS_WORD_CHARACTER[beforeLast]) {
      if (IS_WORD_CHARACTER[last]) {
        if (IS_WORD_CHARACTER[unit]) grams.add(hash(beforeLast, last, unit));
      } else if (IS_WORD_CHARACTER[thirdLast]) {
        grams.add(hash(thirdLast * FIRST_NON_ASCII + beforeLast, last, unit));
      }
    }
    thirdLast = beforeLast;
    beforeLast = last;
    last = unit;
  }
  return [...grams];
}

/** Every text has its owner's, so that a search skips the texts of a large team's other people. */
export function ownerGram(personId: string): number {
  return hash(1, 0, Number.parseInt(personId.slice(0, 8), 16));
}
