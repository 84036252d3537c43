import { createLoader } from 'nuqs/server';
import { VIEW_PARAMS } from '../../view/params';
import { listFiltersOf, partTitleOf } from './list-query';

const read = createLoader(VIEW_PARAMS);

test('a name without its kind is ignored, since the server would refuse it', () => {
  expect(listFiltersOf(read('?cause=x&causeName=Grep&savingName=Grep&branch=main'))).toEqual({
    branch: 'main',
  });
  expect(listFiltersOf(read('?cause=tool&causeName=Grep'))).toEqual({
    cause: 'tool',
    causeName: 'Grep',
  });
});

test('the part is named after the filter that decides it', () => {
  expect(partTitleOf(read('?cause=tool&skill=deploy&saving=model'))).toBe('Could save');
  expect(partTitleOf(read('?cause=tool&skill=deploy'))).toBe('Carrying cost');
  expect(partTitleOf(read('?branch=main'))).toBeNull();
});
