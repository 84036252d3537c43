import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, query } from '../support/postgres';
import { Machine, SIGN_IN_LINK, writeTranscript } from './machine';

const day = (daysAgo: number) => new Date(Date.now() - daysAgo * 864e5).toISOString().slice(0, 10);

test('the demo keeps to its own data, and a second start doubles nothing', async () => {
  const machine = await Machine.create();
  const real = await createDatabase();
  const configDir = join(machine.home, '.claude');
  writeTranscript(configDir, 1);
  const env = { DATABASE_URL: real.url, CLAUDE_CONFIG_DIR: configDir };
  // Work goes on between the two starts, so compare days that are over.
  const pastDays = `?from=${day(60)}&to=${day(2)}`;

  async function start() {
    const demo = machine.launch('demo', env);

    await demo.printed(SIGN_IN_LINK);
    return demo;
  }

  try {
    const first = await start();
    const usage = await machine.reader(join(machine.dataDir, 'demo'));
    const before = await usage(pastDays);
    expect(before['claude-code']?.total.usd).toBeGreaterThan(0);
    expect(before.codex?.total.usd).toBeGreaterThan(0);
    expect((await usage('?from=2026-03-02&to=2026-03-02'))['claude-code']?.sessions).toBe(0);
    expect(await first.stop()).toMatchObject({ code: 0, stderr: '' });

    await start();
    expect(await usage(pastDays)).toEqual(before);
    expect(await query(real.url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    expect(existsSync(join(machine.dataDir, 'postgres'))).toBe(false);
  } finally {
    await machine.shutDown();
    await real.drop();
  }
}, 600_000);
