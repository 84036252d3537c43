import { markedParts, wordsOf } from './marked-parts';

const marked = (query: string, text: string) =>
  markedParts(text, wordsOf(query))
    .map((part) => (part.marked ? `[${part.text}]` : part.text))
    .join('');

test.each([
  ['pear pears', 'Pears and a pear', '[Pears] and a [pear]'],
  ['"a (b|c)" tool:Bash', 'Bash: a  (b|c), b', 'Bash: [a  (b|c)], b'],
  ['収穫', '梨の収穫日', '梨の[収穫]日'],
  ['"never closed', 'never closed', 'never closed'],
])('%s marks %s', (query, text, expected) => {
  expect(marked(query, text)).toBe(expected);
});
