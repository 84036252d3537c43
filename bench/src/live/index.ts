import { sumOf, usageReportSchema } from '@burnwhy/contract';
import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { hashOf, newTokenSecret } from '../../../apps/api/src/tokens/secrets';
import {
  type Bench,
  type Child,
  execute,
  formatDuration,
  megabytes,
  Server,
  type Usage,
} from '../harness';
import { Device } from './device';

const DEVICES = 500;
const STEP_MS = 10_000;
const MINUTES = 3;
const RUN_MS = MINUTES * 60_000;
const SAMPLE_MS = 500;

/** Sessions have had from none to this many steps when the clock starts. */
const MOST_EARLIER_STEPS = 250;

/** The command takes a process for each token, so these are written straight into the database. */
async function enrol(server: Server): Promise<Device[]> {
  const tokens = Array.from({ length: DEVICES }, () => newTokenSecret('ship'));
  await execute(
    server.databaseUrl,
    `WITH given AS (
      SELECT gen_random_uuid() AS id, * FROM unnest($1::text[]) WITH ORDINALITY AS hashes (hash, n)
    ), enrolled AS (
      INSERT INTO people (id, email, name, updated_at)
      SELECT id, 'dev' || n || '@example.com', 'Developer ' || n, now() FROM given)
    INSERT INTO tokens (person_id, name, scope, hash) SELECT id, 'laptop', 'ship', hash FROM given`,
    [tokens.map(hashOf)],
  );
  return tokens.map((token, number) => new Device(number, server.url, token));
}

/** They are an hour old, so that the server takes them as history. */
async function shipEarlierSteps(device: Device): Promise<void> {
  const count = Math.ceil(((device.number + 1) / DEVICES) * MOST_EARLIER_STEPS);
  const endedAt = Date.now() - 3_600_000;
  for (let left = count; left > 0; left--) device.steps.push(endedAt - left * STEP_MS);
  await device.ship();
}

/** Steps keep their times however slowly the server answers. Returns what went wrong. */
async function work(device: Device, startedAt: number): Promise<unknown[]> {
  const errors: unknown[] = [];
  const offset = Math.floor((device.number / DEVICES) * STEP_MS);
  let shipping = Promise.resolve();
  for (let at = startedAt + offset; at < startedAt + RUN_MS; at += STEP_MS) {
    await sleep(Math.max(0, at - Date.now()));
    device.steps.push(at);
    shipping = shipping
      .then(() => device.ship())
      .catch((error: unknown) => void errors.push(error));
  }
  await shipping;
  return errors;
}

/** The age of the oldest step that is not yet in the facts, twice a second. */
async function sampleLag(url: string, devices: Device[], endsAt: number): Promise<number[]> {
  const client = new pg.Client(url);
  await client.connect();
  const lags: number[] = [];
  try {
    while (Date.now() < endsAt) {
      await sleep(SAMPLE_MS);
      const { rows } = await client.query<{ key: string; requests: number }>(`
        SELECT key, sum(requests)::int AS requests
        FROM usage_facts JOIN sessions ON id = session_id GROUP BY key`);
      const counted = new Map(rows.map(({ key, requests }) => [key, requests]));
      const now = Date.now();
      const waiting = devices.map(({ steps, sessionKey }) => steps[counted.get(sessionKey) ?? 0]);
      lags.push(now - Math.min(...waiting.map((at) => at ?? now)));
    }
  } finally {
    await client.end();
  }
  return lags;
}

export async function liveDevices(bench: Bench): Promise<void> {
  const server = await Server.start(bench.scope);
  await measure(bench, server, [server.process], `${DEVICES} live devices`);
}

export async function liveDevicesWithWorker(bench: Bench): Promise<void> {
  const server = await Server.start(bench.scope, {}, ['--no-worker']);
  const processes = [server.process, await server.startWorker()];
  await measure(bench, server, processes, `${DEVICES} devices and a worker`);
}

/** Every developer of a large team has an agent at work at the same time. */
async function measure(
  { report }: Bench,
  server: Server,
  processes: readonly Child[],
  label: string,
): Promise<void> {
  const usages = (): Promise<Usage[]> => Promise.all(processes.map((one) => one.usage()));
  const devices = await enrol(server);
  for (const device of devices) await shipEarlierSteps(device);
  await server.settled();

  const [before, startedAt] = [await usages(), Date.now()];
  const [lags, ...errorsOfEach] = await Promise.all([
    sampleLag(server.databaseUrl, devices, startedAt + RUN_MS),
    ...devices.map((device) => work(device, startedAt)),
  ]);
  const after = await usages();
  const cpuMs = sumOf(after, (usage) => usage.cpuMs) - sumOf(before, (usage) => usage.cpuMs);
  const errors = errorsOfEach.flat();
  const share = Math.ceil(lags.length / MINUTES);
  const worstByMinute = Array.from({ length: MINUTES }, (_, minute) =>
    Math.max(...lags.slice(minute * share, (minute + 1) * share)),
  );

  report({
    label: `${label}, errors`,
    value: errors.length,
    unit: 'count',
    atMost: 0,
    note: errors.slice(0, 1).map(String).join(),
  });
  report({
    label: `${label}, worst lag`,
    value: Math.max(...lags),
    unit: 'ms',
    // Beyond this, a session's steps come faster than they are counted.
    atMost: STEP_MS,
    note: `by minute: ${worstByMinute.map(formatDuration).join(', ')}`,
  });
  report({
    label: `${label}, server's share of a core`,
    value: (100 * cpuMs) / (Date.now() - startedAt),
    unit: '%',
    note: `${megabytes(sumOf(after, ({ peakBytes }) => peakBytes)).toFixed(0)} MB at most`,
  });

  if (errors.length > 0) return;
  await server.settled();
  const { agents } = usageReportSchema.parse(await server.get('/api/v1/usage'));
  strictEqual(
    agents['claude-code']?.total.requests,
    sumOf(devices, ({ steps }) => steps.length),
  );
}
