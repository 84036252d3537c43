import { weekOf, type WeeklyDigest } from '@burnwhy/contract';
import { bulletinOf } from './bulletin';

const DIGEST: WeeklyDigest = {
  week: weekOf('2026-06-10'),
  timeZone: 'UTC',
  complete: true,
  usd: 122,
  previousUsd: 100,
  sessions: 12,
  previousSessions: 10,
  unpricedRequests: 0,
  drivers: [],
  fixes: [],
  earlierFixes: [],
  repos: [],
};

const worded = (fields: Partial<WeeklyDigest>) =>
  bulletinOf({ ...DIGEST, ...fields }, 'https://burnwhy.example.com');

it.each<[Partial<WeeklyDigest>, string]>([
  [{}, 'Agents cost $122, up 22% on the week before.'],
  [{ usd: 101 }, 'Agents cost $101, much the same as the week before.'],
  [{ previousUsd: 2 }, 'Agents cost $122, up from $2.00 the week before.'],
  [{ previousUsd: 0 }, 'Agents cost $122, with no spend the week before to compare.'],
  [{ usd: 50, unpricedRequests: 9 }, 'Agents cost at least $50.00: some requests have no price.'],
  [{ usd: null }, 'Agents ran 12 sessions, at no price that is known.'],
  [{ complete: false }, 'Agents have cost $122 so far this week.'],
  [{ sessions: 0 }, 'A quiet week: no agent worked here.'],
])('leads %j with: %s', (fields, lead) => {
  expect(worded(fields).lead).toBe(lead);
});

it('sums the repositories that do not fit, so that the table adds up', () => {
  const repos = Array.from({ length: 11 }, (_, index) => ({
    name: index < 10 ? `example.com/acme/app-${index}` : null,
    usd: 10,
    previousUsd: 5,
    sessions: 1,
  }));
  const [table] = worded({ repos }).sections[0]!.blocks;
  expect(table).toHaveProperty(['rows', 7], ['acme/app-7', '1', '$10.00', 'up 100%']);
  expect(table).toHaveProperty(['rows', 8], ['Everything else', '3', '$30.00', 'up 100%']);
  const [soFar] = worded({ repos, complete: false }).sections[0]!.blocks;
  expect(soFar).toHaveProperty(['rows', 7], ['acme/app-7', '1', '$10.00']);
});
