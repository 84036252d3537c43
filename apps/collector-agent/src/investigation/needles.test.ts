import { parseQuery } from '@burnwhy/sessions';
import fc from 'fast-check';
import { needlesFor, needlesOf } from './needles';

const bytesOf = (json: string) => Buffer.from(json).toString('latin1');
const fits = (needles: RegExp[], json: string) => needles.every((one) => one.test(bytesOf(json)));

const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const WRITERS = [
  (text: string) => JSON.stringify(text),
  (text: string) => JSON.stringify(text).replace(/[^ -~]|[<>&']/g, unicodeEscape),
  (text: string) => JSON.stringify(text).replaceAll('/', '\\/'),
];

test('a term is found however its JSON is escaped and nested, in any case', () => {
  const unit = fc.constantFrom(...Array.from('aZ9_-./\\"<\' \n\téÉд収穫🍐'));
  const text = fc.string({ unit, maxLength: 60 });
  const writers = fc.array(fc.constantFrom(...WRITERS), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(text, text, writers, (before, term, layers) => {
      const json = layers.reduce((inner, write) => write(inner), before + term);
      expect(fits(needlesFor(term.toUpperCase()), json)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['収穫', '"収入"', false],
  ['src/press.ts', '"src/pressXts"', false],
  ['pears cmd:make', '"pears"', false],
  ['cmd:make cmd:npm', '"npm"', true],
  ['path:orchard/press.ts', '{"cwd":"/srv/orchard","command":"cat press.ts"}', true],
])('%s can fit %s: %s', (query, json, expected) => {
  expect(fits(needlesOf(parseQuery(query)).inSource, json)).toBe(expected);
});
