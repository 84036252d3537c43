import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { openArchive } from '../../apps/api/src/backup/archive';
import { restore } from '../../apps/api/src/backup/restore';
import { readMigrations } from '../../apps/api/src/database/migrate';
import { AuthService } from '../../apps/api/src/auth/auth.service';
import { PeopleService } from '../../apps/api/src/people/people.service';
import { Summer } from '../../apps/api/src/rollups/summer';
import { TextBackfill } from '../../apps/api/src/search/text-backfill';
import { chunk, request, session } from '../../apps/api/test/support/batches';
import { serve, type TestServer } from '../../apps/api/test/support/server';
import { createDatabase, query } from '../support/postgres';
import { REPOSITORY } from '../support/processes';

const RELEASES = join(REPOSITORY, 'fixtures/releases');
const MIGRATIONS = join(REPOSITORY, 'prisma/migrations');

/** Tables of what people sent or chose, which no analysis can make again. */
const KEPT = 'people tokens records requests texts expiries budgets applied_fixes recipients';

const rowCounts = (url: string) =>
  query(
    url,
    `SELECT ${KEPT.replace(/\w+/g, '(SELECT count(*)::int FROM $&) AS $&,').slice(0, -1)}`,
  );

/** Old rows that lack what newer features derive: search's index, and the size that is limited. */
const UNPREPARED = `
  SELECT 'text' AS lacking FROM texts WHERE grams IS NULL
  UNION SELECT 'outline' FROM sessions WHERE id NOT IN (SELECT session_id FROM outlines)
  UNION SELECT 'size' FROM sessions WHERE size_bound <
    (SELECT count(*) FROM records WHERE session_id = id)
      + (SELECT count(*) FROM requests WHERE session_id = id)`;

/** Sums of dollars may differ in their last bits. */
const rounded = (json: string): unknown =>
  JSON.parse(json, (_, value: unknown) => (typeof value === 'number' ? +value.toFixed(9) : value));

async function signInAsLead(server: TestServer) {
  const lead = await server.app.get(PeopleService).enrol('lead@example.com');
  const { pathname, search } = new URL(await server.app.get(AuthService).createSignInLink(lead));
  const reply = await server.call(`GET ${pathname}${search}`);
  return { cookie: reply.headers.getSetCookie()[0]!.split(';')[0]! };
}

describe.each(readdirSync(RELEASES))('what %s stored', (release) => {
  const read = (name: string) => readFileSync(join(RELEASES, release, name));
  const archiveOf = () => openArchive(Readable.from([gzipSync(read('database.txt'))]));
  const recorded = rounded(read('replies.json').toString()) as Record<string, object>;

  async function expectWhole(url: string) {
    const server = await serve({ env: { DATABASE_URL: url } });
    try {
      await server.analyse();
      await server.app.get(Summer).catchUp(0);
      const lead = await signInAsLead(server);
      for (const [route, reply] of Object.entries(recorded)) {
        const today = await server.call(`GET /api/v1/${route}`, lead);
        expect({ [route]: rounded(await today.text()) }).toMatchObject({ [route]: reply });
      }
      await server.app.get(TextBackfill).catchUp(new AbortController().signal);
      expect(await server.sql(UNPREPARED)).toEqual([]);
      const newcomer = await server.teammate();
      expect(await newcomer.ship(chunk(session('new', [request('new')])))).toMatchObject({
        rejected: [],
      });
      await server.analyse();
    } finally {
      await server.stop();
    }
  }

  test('opens whole in a server that is started on it', async () => {
    const { url } = await createDatabase();
    const archive = await archiveOf();
    const known = await readMigrations(MIGRATIONS);
    // Only its own migrations, which are refused if one has been edited since.
    const names = archive.manifest.migrations.map(({ name }) => name);
    await restore(
      url,
      archive,
      known.filter(({ name }) => names.includes(name)),
    );
    const before = await rowCounts(url);
    expect(Object.values(before[0]!)).not.toContain(0);

    await (await serve({ env: { DATABASE_URL: url }, duties: { worker: false } })).stop();

    expect(await rowCounts(url)).toEqual(before);
    // Facts from before there were sums must not pass for summed.
    const unmarked = `SELECT day FROM usage_facts
      EXCEPT SELECT day FROM stale_days EXCEPT SELECT day FROM usage_sums WHERE days = 1`;
    expect(await query(url, unmarked)).toEqual([]);
    await expectWhole(url);
  });

  test('is restored whole from its backup', async () => {
    const { url } = await createDatabase();
    await restore(url, await archiveOf(), await readMigrations(MIGRATIONS));
    await expectWhole(url);
  });
});
