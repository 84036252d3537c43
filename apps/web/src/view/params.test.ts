import { createLoader } from 'nuqs/server';
import { hrefAfter, hrefOfPage, VIEW_PARAMS } from './params';

const read = createLoader(VIEW_PARAMS);

test('nonsense reads as if it were absent', () => {
  const nonsense =
    '?period=soon&from=2024-02-30&to=9999-01-01&agent=A!&model=%00&repo=&by=x&flag=x&sort=x&page=-1&session=..';
  expect(read(nonsense)).toEqual(read(''));
  expect(read('')).toMatchObject({ by: 'model', sort: 'recent', page: 1, period: null });
});

test('a name survives the address, whatever it holds', () => {
  const repo = 'example.com/a b/<i>&page=2#%+';
  const href = hrefAfter('/', read(''), { repo });
  expect(read(new URL(href, 'http://localhost'))).toEqual({ ...read(''), repo });
});

test('a preset and a range replace each other', () => {
  const range = { from: '2024-01-01', to: '2024-01-09' };
  expect(hrefAfter('/', read('?period=7d'), range)).toBe('/?from=2024-01-01&to=2024-01-09');
  expect(hrefAfter('/', read(range), { period: '7d' })).toBe('/?period=7d');
});

test('a different list starts on its first page, and opening a session keeps the page', () => {
  const view = read('?page=3');
  expect(hrefAfter('/s/', view, { sort: 'cost' })).toBe('/s/?sort=cost');
  expect(hrefAfter('/s/', view, { page: 4 })).toBe('/s/?page=4');
  expect(hrefAfter('/s/', view, { session: 'a1' })).toBe('/s/?page=3&session=a1');
});

test('only the period and the filters go along to another page', () => {
  const view = read(
    '?period=7d&repo=example.com/a/b&by=repo&sort=cost&page=2&session=a1&flag=loop',
  );
  expect(hrefOfPage('/', view)).toBe('/?period=7d&repo=example.com/a/b');
});

test("a link's own period replaces the one that would go along", () => {
  const view = read('?from=2024-01-01&to=2024-01-09');
  expect(hrefOfPage('/s/', view, { period: 'month' })).toBe('/s/?period=month');
});
