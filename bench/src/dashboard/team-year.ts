import pg from 'pg';

/** A team's history, made in SQL from the facts of the few real sessions that a database holds. */
export const TEAM = { people: 500, repos: 200, sessionsADay: 650_000 / 365 };

/** Only weekly reports read `subject_facts`, which has more rows than the rest together. */
const DAYS_WITH_SUBJECTS = 14;

const FACT_TABLES = [
  ...['session_facts', 'usage_facts', 'cause_facts', 'tool_facts', 'saving_facts', 'flags'],
  'subject_facts',
];

/** Each person works in three repositories, of which a few are popular, and updates weekly. */
function planOf(days: number): string {
  return `
    SELECT setseed(0.5);
    INSERT INTO people (email, name, updated_at)
    SELECT 'dev' || n || '@example.com', 'Developer ' || n, now() FROM generate_series(2, ${TEAM.people}) AS n;
    CREATE TABLE bench.staff AS SELECT id, row_number() OVER (ORDER BY created_at, email)::int - 1 AS person,
      ARRAY[random(), random(), random()] AS tastes FROM people;
    CREATE TABLE bench.seeds AS SELECT session_id AS seed_id, day AS seed_day,
      row_number() OVER (ORDER BY session_id)::int - 1 AS seed FROM session_facts;
    CREATE UNLOGGED TABLE bench.plan AS
    SELECT (SELECT max(id) FROM sessions) + row_number() OVER (ORDER BY start)::int AS new_id,
      seed_id, start, start - seed_day AS shift, staff.id AS owner, jitter,
      'example.com/acme/service-' || floor(${TEAM.repos} * tastes[place] ^ 2) AS new_repo,
      '2.' || (start - '2020-01-01') / 7 - person % 3 AS new_version,
      CASE WHEN jitter < 0.4 THEN 'main'
        ELSE 'work/' || person || '-' || (start - '2020-01-01') / 7 END AS new_branch
    FROM (
      SELECT start, floor(random() * ${TEAM.people})::int AS person, random() AS jitter,
        1 + floor(3 * random() ^ 2)::int AS place,
        floor(random() * (SELECT count(*) FROM bench.seeds))::int AS seed
      FROM (SELECT current_date - ago AS start FROM generate_series(0, ${days - 1}) AS ago) AS calendar,
        generate_series(1, (${TEAM.sessionsADay}
          * CASE WHEN extract(isodow FROM start) < 6 THEN 1.32 ELSE 0.2 END)::int)
    ) AS drawn JOIN bench.staff USING (person) JOIN bench.seeds USING (seed);
    ANALYZE bench.plan`;
}

const shifted = (column: string): string => `${column} + shift * interval '1 day'`;

/** What a copy has in place of its seed's value, in whichever table has the column. */
const CHANGES: Record<string, string> = {
  id: 'new_id',
  session_id: 'new_id',
  public_id: 'gen_random_uuid()',
  person_id: 'owner',
  key: `key || '-' || new_id`,
  header: `header || jsonb_build_object('startedAt', extract(epoch FROM start)::bigint * 1000)`,
  received_at: 'start',
  changed_at: 'start',
  live_until: 'NULL',
  not_before: 'start',
  day: 'least(day + shift, current_date)',
  repo: 'new_repo',
  branch: 'new_branch',
  client_version: 'new_version',
  startup_context: 'startup_context * (0.5 + jitter)',
  peak_context: 'peak_context * (0.5 + jitter)',
  instruction_chars: '2000 + 1000 * jitter',
  instructions_assumed: 'false',
  ...Object.fromEntries(
    ['started_at', 'last_active_at', 'began_at', 'ended_at'].map((name) => [name, shifted(name)]),
  ),
};

const INSTRUCTIONS = `
  INSERT INTO instruction_facts (session_id, person_id, agent, repo, seen_at, always_on_chars, files)
  SELECT session_id, person_id, agent, repo, started_at, instruction_chars, jsonb_build_array(
    jsonb_build_object('path', 'AGENTS.md', 'load', 'always', 'chars', instruction_chars))
  FROM session_facts`;

/** Squads of 25, seats for half of the team, ten budgets and three applied fixes. */
const DECISIONS = `
  INSERT INTO squads (name) SELECT DISTINCT 'Squad ' || person / 25 FROM bench.staff;
  INSERT INTO squad_members (squad_id, member_id)
  SELECT squads.id, staff.id FROM bench.staff JOIN squads ON name = 'Squad ' || person / 25;
  INSERT INTO seat_plans (name, agent, monthly_usd, since)
  SELECT 'Seats', mode() WITHIN GROUP (ORDER BY agent), 100, min(day) FROM session_facts;
  INSERT INTO seats (plan_id, holder_id, first_day)
  SELECT seat_plans.id, staff.id, since FROM seat_plans, bench.staff WHERE person % 2 = 0;
  INSERT INTO budgets (squad_id, repo, usd, counts, thresholds)
  SELECT *, ARRAY[80, 100] FROM (
    SELECT NULL::uuid, NULL, 1e6, unnest(ARRAY['list', 'cash'])
    UNION ALL (SELECT id, NULL, 1e5, 'list' FROM squads ORDER BY name LIMIT 4)
    UNION ALL SELECT NULL, 'example.com/acme/service-' || n, 1e5, 'list' FROM generate_series(1, 4) AS n
  ) AS scopes;
  INSERT INTO applied_fixes (kind, name, repo, applied_on)
  SELECT 'compaction', '', repo, current_date - 20
  FROM unnest(ARRAY['', 'example.com/acme/service-1', 'example.com/acme/service-2']) AS repo`;

/** OFFSET keeps the rows in the order of time, as real ones are. Indexes are quicker to build last. */
async function copySeeds(client: pg.ClientBase, table: string): Promise<void> {
  const columns = await client.query<{ name: string }>(`
    SELECT attname AS name FROM pg_attribute WHERE attrelid = '${table}'::regclass
      AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum`);
  const indexes = await client.query<{ name: string; definition: string }>(`
    SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
    FROM pg_index WHERE indrelid = '${table}'::regclass AND NOT indisunique`);
  const names = columns.rows.map(({ name }) => name);
  const seedColumn = table === 'sessions' ? 'id' : 'session_id';
  const days = table === 'subject_facts' ? DAYS_WITH_SUBJECTS : 100_000;
  await client.query(`
    CREATE TEMPORARY TABLE originals AS TABLE ${table};
    CREATE INDEX ON originals (${seedColumn});
    ANALYZE originals;
    DELETE FROM ${table};
    ${indexes.rows.map(({ name }) => `DROP INDEX ${name};`).join('')}
    INSERT INTO ${table} (${names.join()})
    SELECT ${names.map((name) => CHANGES[name] ?? name).join()}
    FROM bench.plan, LATERAL (SELECT * FROM originals WHERE ${seedColumn} = seed_id OFFSET 0) AS original
    WHERE start > current_date - ${days};
    ${indexes.rows.map(({ definition }) => `${definition};`).join('')}
    DROP TABLE originals`);
}

/** Takes a superuser, to write past foreign keys and triggers. No server may be running. */
export async function fillHistory(connectionString: string, days: number): Promise<void> {
  const options = [
    ...['session_replication_role=replica', 'synchronous_commit=off', 'TimeZone=UTC', 'jit=off'],
    ...['work_mem=256MB', 'maintenance_work_mem=512MB'],
  ];
  const pool = new pg.Pool({ connectionString, max: 2, options: `-c ${options.join(' -c ')}` });
  try {
    await pool.query(`CREATE SCHEMA bench; ${planOf(days)}`);
    await Promise.all(
      ['sessions', ...FACT_TABLES].map(async (table) => {
        const client = await pool.connect();
        await copySeeds(client, table).finally(() => client.release());
      }),
    );
    await pool.query(`
      TRUNCATE records, requests, instruction_facts, outlines, stale_days CASCADE;
      SELECT setval('sessions_id_seq', max(id)) FROM sessions;
      ${INSTRUCTIONS}; ${DECISIONS};
      DROP SCHEMA bench CASCADE`);
    await pool.query('VACUUM ANALYZE');
  } finally {
    await pool.end();
  }
}
