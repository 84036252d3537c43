import { LIST_PRICES_ONLY } from '../prices';
import { policySchema } from './policy';

const policy = {
  destination: 'a-database',
  email: 'picker@example.com',
  timeZone: 'UTC',
  prices: LIST_PRICES_ONLY,
};

it.each([{}, { rules: null }, { rules: 'none' }])('reads %j as the default rules', (served) => {
  expect(policySchema.parse({ ...policy, ...served }).rules).toEqual({});
});

it("keeps the rules that it understands among a newer server's", () => {
  const rules = { preset: 'plain', disable: ['a-future-flag'], aFutureSetting: 1 };
  expect(policySchema.parse({ ...policy, rules }).rules).toEqual({ preset: 'plain' });
});
