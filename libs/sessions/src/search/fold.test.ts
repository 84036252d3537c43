import fc from 'fast-check';
import { fold } from './fold';
import { patternOf } from './snippet';

test('every letter folds together with exactly the spellings that its pattern finds', () => {
  const disagreements: string[] = [];
  for (let point = 0; point < 0x1f000; point++) {
    const letter = String.fromCodePoint(point);
    const upper = letter.toUpperCase();
    for (const other of new Set([upper, letter.toLowerCase(), upper.toLowerCase()])) {
      if (other === letter) continue;
      if (patternOf(letter).test(other) !== fold(other).includes(fold(letter)))
        disagreements.push(`${letter} ${other}`);
    }
  }
  expect(disagreements).toEqual([]);
});

test("a text matches a term's pattern exactly if it holds the term, both folded", () => {
  const unit = fc.constantFrom(...Array.from('aAiIİıσςΣßẞ梨𐐀𐐨. \n\t\u3000'));
  const term = fc.string({ unit, maxLength: 3 }).map((text) => text.trim());
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), term, (text, word) => {
      expect(fold(text).includes(fold(word))).toBe(patternOf(word).test(text));
    }),
    { seed: 7, numRuns: 2000 },
  );
});
