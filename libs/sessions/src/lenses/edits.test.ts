import { CUT_MARK } from '../text';
import { cutLine } from './diff-lines';
import { editsIn } from './edits';

const shown = (input: string) =>
  editsIn(input).map(({ path, lines }) => [path, ...lines.map(({ sign, text }) => sign + text)]);
const patchOf = (...lines: string[]) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
const CUT = `@${cutLine().text}`;

test.each(['content', 'contents', 'file_text'])('a whole file may be in %s', (field) => {
  expect(shown(JSON.stringify({ [field]: 'a\nb\n', path: 'x' }))).toEqual([['x', '+a', '+b']]);
});

test('a patch shows deletions, moves and empty lines, and no empty first hunk', () => {
  const patch = patchOf(
    ...['*** Delete File: a', '*** Update File: b', '@@', '-x', '', '@@ main', '+y'],
    ...['*** Update File: c', '*** Move to: d'],
  );
  expect(shown(patch)).toEqual([
    ['a', '@The file is deleted.'],
    ['b', '-x', ' ', '@main', '+y'],
    ['c', '@Moved to d'],
  ]);
});

test('a patch in a script has its escapes read', () => {
  const script = String.raw`apply("*** Begin Patch\n*** Add File: a\n+\u003cp\u003e \\n \"\n*** End Patch")`;
  expect(shown(script)).toEqual([['a', String.raw`+<p> \n "`]]);
});

describe('a text whose middle was cut', () => {
  test('keeps the whole lines at both ends of a file, wherever the cut falls', () => {
    const input = JSON.stringify({ content: 'one\n"two"\n\tthree\nfour\n', path: 'x' });
    const [from, to] = [input.indexOf('\\"two'), input.indexOf('\\nfour')];
    for (let at = from; at < input.indexOf('\\n\\t'); at += 1) {
      const cut = input.slice(0, at) + CUT_MARK + input.slice(to - 3);
      expect(shown(cut)).toEqual([['x', '+one', CUT, '+four']]);
    }
  });

  test('is no diff where the old and the new text may have run together', () => {
    expect(shown(String.raw`{"new_string":"a\nb${CUT_MARK}c\nd"}`)).toEqual([]);
  });

  test('gives no file of a patch the lines of another', () => {
    const patch = patchOf('*** Add File: a', `+1${CUT_MARK}+of b`, '*** Add File: c', '+3');
    expect(shown(patch)).toEqual([
      ['a', '+1', CUT],
      ['c', '+3'],
    ]);
  });
});
