import { addDays, type Period, serverStatusSchema, spendSummarySchema } from '@burnwhy/contract';
import { deepStrictEqual } from 'node:assert';
import {
  type Bench,
  createDatabase,
  databaseBytes,
  execute,
  formatDuration,
  medianOf,
  megabytes,
  Server,
  timed,
} from '../harness';
import { OTHER_QUERIES, PERIOD_QUERIES } from './queries';
import { shipSeedSessions } from './seed-sessions';
import { sumHistory } from './sum-history';
import { fillHistory, TEAM } from './team-year';

const YEAR_DAYS = 365;
const RUNS = 3;
const BUSIEST_REPO = 'repo=example.com/acme/service-0';
const A_SQUAD = 'squad=Squad+3';

interface Series {
  label: string;
  queries: string[];
  atMost: number;
}

function inPeriod({ from, to }: Period, filter = ''): string[] {
  const query = `from=${from}&to=${to}${filter && `&${filter}`}`;
  return PERIOD_QUERIES.map((path) => `${path}${path.includes('?') ? '&' : '?'}${query}`);
}

async function measure(
  server: Server,
  { label, queries, atMost }: Series,
  report: Bench['report'],
): Promise<void> {
  const times: { name: string; ms: number }[] = [];
  for (const query of queries) {
    const ms = await medianOf(RUNS, () => timed(() => server.get(`/api/v1/${query}`)));
    times.push({ name: query.replace(/.from=.*/, ''), ms });
  }
  times.sort((left, right) => right.ms - left.ms);
  const median = times[Math.floor(times.length / 2)]?.ms ?? NaN;
  const slow = times.filter(({ ms }) => ms > atMost);
  const named = slow.map(({ name, ms }) => `; ${name} ${formatDuration(ms)}`).join('');
  report({
    label: `slowest query, ${label}`,
    value: times[0]?.ms ?? NaN,
    unit: 'ms',
    atMost,
    note: `median ${formatDuration(median)}, ${slow.length} of ${times.length} over${named}`,
  });
}

async function checkTotals(server: Server, { from, to }: Period): Promise<void> {
  const reply = await server.get(`/api/v1/spend/summary?from=${from}&to=${to}`);
  const { usd, requests, sessions, people } = spendSummarySchema.parse(reply).current;
  const facts = await execute(
    server.databaseUrl,
    `SELECT sum(usd)::float8 AS usd, sum(requests)::float8 AS requests,
      count(DISTINCT session_id)::int AS sessions, count(DISTINCT person_id)::int AS people
    FROM usage_facts WHERE day BETWEEN $1 AND $2`,
    [from, to],
  );
  deepStrictEqual([{ usd, requests, sessions, people }], facts);
}

/** Every query of the dashboard, over HTTP, when a large team has stored a year. */
export async function dashboard({ scope, report }: Bench): Promise<void> {
  const url = await createDatabase(scope);
  await shipSeedSessions(scope, url);
  await fillHistory(url, YEAR_DAYS);
  report({ label: 'summing the year, once', value: await sumHistory(scope, url), unit: 'ms' });
  const server = await Server.start(scope, { DATABASE_URL: url }, ['--no-worker']);

  const { today } = serverStatusSchema.parse(await server.get('/api/v1/status'));
  const month = { from: addDays(today, -29), to: today };
  const year = { from: addDays(today, 1 - YEAR_DAYS), to: today };
  for (const series of [
    { label: '30 days', queries: [...inPeriod(month), ...OTHER_QUERIES], atMost: 100 },
    { label: 'the year', queries: inPeriod(year), atMost: 500 },
    { label: '30 days of one repository', queries: inPeriod(month, BUSIEST_REPO), atMost: 100 },
    { label: '30 days of one squad', queries: inPeriod(month, A_SQUAD), atMost: 100 },
  ]) {
    await measure(server, series, report);
  }
  await checkTotals(server, month);
  await checkTotals(server, year);

  await execute(url, 'INSERT INTO visibility (minimum_group_size) VALUES (5)');
  const label = '30 days, with a minimum group size';
  await measure(server, { label, queries: inPeriod(month), atMost: 100 }, report);

  await execute(url, `UPDATE visibility SET minimum_group_size = NULL, open_since = '2000-01-01'`);
  const listsIn = (period: Period): string[] =>
    inPeriod(period).filter((query) => /^(sessions|flags)\?/.test(query));
  for (const series of [
    { label: "30 days, everyone's sessions listed", queries: listsIn(month), atMost: 100 },
    { label: "the year, everyone's sessions listed", queries: listsIn(year), atMost: 500 },
  ]) {
    await measure(server, series, report);
  }

  report({
    label: 'facts and sums, for each developer and year',
    value: megabytes(await databaseBytes(url)) / TEAM.people,
    unit: 'MB',
  });
  const { peakBytes } = await server.process.usage();
  report({ label: 'server, peak memory under reports', value: megabytes(peakBytes), unit: 'MB' });
}
