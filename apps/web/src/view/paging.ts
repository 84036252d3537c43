import type { CountedPage } from '@burnwhy/contract';

/** Counting all of a large team's sessions would take longer than listing a page of them. */
const COUNT_STEP = 1000;

/** A page of a list, which is counted to the next round number beyond it. */
export function countedPage(page: number, size: number): Required<CountedPage> {
  const countTo = (Math.floor((page * size) / COUNT_STEP) + 1) * COUNT_STEP;
  return { limit: size, offset: (page - 1) * size, countTo };
}
