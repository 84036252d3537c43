import { assignColors, OTHER_COLOR } from './colors';

const allTime = 'a b c d e f g h i j'.split(' ');

test('a leader keeps its colour whatever is shown with it', () => {
  expect(assignColors(allTime, ['c'])('c')).toBe('var(--series-3)');
  expect(assignColors(allTime, ['j', 'c', 'a'])('c')).toBe('var(--series-3)');
});

test('names shown together never share a colour', () => {
  const shown = ['j', 'a', 'brand-new', 'b', 'i'];
  const colors = shown.map(assignColors(allTime, shown));
  expect(new Set([...colors, OTHER_COLOR]).size).toBe(shown.length + 1);
});

test('what has no name has no colour', () => {
  const names = ['none', 'unknown', 'a'];
  expect(names.map(assignColors(names, names))).toEqual([
    OTHER_COLOR,
    OTHER_COLOR,
    'var(--series-1)',
  ]);
});
