import fc from 'fast-check';
import { gramsOf } from './grams';

const holdsGramsOf = (text: string, term: string) =>
  gramsOf(term).every((gram) => gramsOf(text).includes(gram));

test('a text has every gram of any part of it', () => {
  const part = fc.string({
    unit: fc.constantFrom('a', 'b', '_', '1', ' ', '/', 'é', '梨', '🍐'),
    maxLength: 8,
  });
  const property = fc.property(part, part, part, (before, term, after) => {
    expect(holdsGramsOf(before + term + after, term)).toBe(true);
  });
  fc.assert(property, { seed: 20_261_229, numRuns: 500 });
});

test('scattered words lack a gram of their phrase or path', () => {
  expect(holdsGramsOf('test, then go', 'go test')).toBe(false);
  expect(holdsGramsOf('press in src', 'src/press')).toBe(false);
});
