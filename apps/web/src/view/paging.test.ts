import { countedPage } from './paging';

test.each([
  [1, 0, 1000],
  [39, 950, 1000],
  [40, 975, 2000],
])('page %i starts at %i, and is counted to %i, beyond its last row', (page, offset, countTo) => {
  expect(countedPage(page, 25)).toEqual({ limit: 25, offset, countTo });
});
