import { tokenAmountSchema } from './amounts';

it.each([
  ['0', 0],
  ['6000', 6000],
  ['6,000', 6000],
  ['2_000_000', 2_000_000],
  ['6k', 6000],
  ['500K', 500_000],
  ['1.1k', 1100],
  ['2M', 2_000_000],
  [' 0.25 m ', 250_000],
])('reads %j as %d tokens', (text, tokens) => {
  expect(tokenAmountSchema.parse(text)).toBe(tokens);
});

it.each(['', 'k', '-5', '1,5k', '6.000', '1.0005k', '2G', '1e6', '9'.repeat(20)])(
  'refuses %j, and says what it takes',
  (text) => {
    expect(tokenAmountSchema.safeParse(text).error?.issues[0]?.message).toContain('500k or 2M');
  },
);
