import { errorsOf } from '../../ui/form-values';
import { priceFormSchema, replaceAlias, replacePrice } from './price-edits';

const early = { model: 'm', input: 1, output: 2 };
const late = { ...early, from: '2024-01-01' };
const alias = { model: 'gateway', pricedAs: 'm' };
const settings = {
  timeZone: 'UTC',
  prices: { models: [early, late], aliases: [alias] },
  rules: {},
};

test('a blank rate stays absent, and zero is a price', () => {
  expect(priceFormSchema.parse({ model: 'm', input: '0', output: '1.5' })).toStrictEqual({
    model: 'm',
    input: 0,
    output: 1.5,
  });
});

test('each fault is told to its own field', () => {
  const { error } = priceFormSchema.safeParse({
    input: '1,5',
    cacheRead: '-1',
    cacheWrite: '1e9',
    from: '1900-01-01',
  });
  expect(errorsOf(error!)).toEqual({
    model: 'Fill this in.',
    from: 'Must lie between 1970 and 2100.',
    input: 'Enter a number, such as 1.25.',
    output: 'Enter a number, such as 1.25.',
    cacheRead: 'Must be at least 0.',
    cacheWrite: 'Must be at most 100000.',
  });
});

test('an edit replaces its own price, and an addition none', () => {
  const next = { ...late, input: 9 };
  expect(replacePrice(undefined, next)(settings).prices.models).toEqual([early, late, next]);
  expect(replacePrice(late, next)(settings)).toEqual({
    ...settings,
    prices: { models: [early, next], aliases: [alias] },
  });
});

test('an edit that renames leaves nothing behind, and a removal adds nothing', () => {
  const renamed = { ...alias, model: 'proxy' };
  expect(replaceAlias(alias, renamed)(settings).prices.aliases).toEqual([renamed]);
  expect(replacePrice(early)(settings).prices.models).toEqual([late]);
});
