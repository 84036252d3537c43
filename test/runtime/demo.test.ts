import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, query } from '../support/postgres';
import { Machine, SIGN_IN_LINK, writeTranscript } from './machine';

test('the demo ships its invented team, and keeps to its own data', async () => {
  const machine = await Machine.create();
  const real = await createDatabase();
  const configDir = join(machine.home, '.claude');
  writeTranscript(configDir, 1);
  const env = { DATABASE_URL: real.url, CLAUDE_CONFIG_DIR: configDir, BURNWHY_DEMO_DAYS: '4' };

  try {
    const demo = machine.launch('demo', env);
    await demo.printed(SIGN_IN_LINK, 400_000);
    const usage = await machine.reader(join(machine.dataDir, 'demo'));
    const agents = await usage();
    expect(agents['claude-code']?.total.usd).toBeGreaterThan(0);
    expect(agents.codex?.total.usd).toBeGreaterThan(0);
    expect((await usage('?from=2026-03-02&to=2026-03-02'))['claude-code']?.sessions).toBe(0);
    expect(await query(real.url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    expect(existsSync(join(machine.dataDir, 'postgres'))).toBe(false);
    expect(await demo.stop()).toMatchObject({ code: 0, stderr: '' });
  } finally {
    await machine.shutDown();
    await real.drop();
  }
}, 900_000);
