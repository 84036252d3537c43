import { usageReportSchema } from '@burnwhy/contract';
import { deepStrictEqual } from 'node:assert';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import {
  type Bench,
  databaseBytes,
  formatDuration,
  Laptop,
  megabytes,
  type Scope,
  Server,
} from './harness';

interface Meter {
  url: string;
  /** All that clients have sent, headers included. */
  bytes: number;
}

/** Passes connections on to a server on this machine. */
async function meterBefore(scope: Scope, serverUrl: string): Promise<Meter> {
  const { hostname, port } = new URL(serverUrl);
  const meter = { url: '', bytes: 0 };
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    client.on('data', ({ length }) => (meter.bytes += length)).on('error', () => server.destroy());
    server.on('error', () => client.destroy());
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, hostname), 'listening');
  scope.defer(() => relay.close());
  meter.url = `http://${hostname}:${(relay.address() as AddressInfo).port}`;
  return meter;
}

/** Dollars are compared to the cent, since the two sides add them in different orders. */
function totalsOf(report: unknown): unknown {
  const { agents } = usageReportSchema.parse(report);
  return JSON.parse(JSON.stringify(agents), (key, value: unknown) =>
    key === 'usd' && typeof value === 'number' ? value.toFixed(2) : value,
  );
}

/** The first `sync` into an empty server, until its analysis has caught up. */
export async function firstSync({ input, scope, report }: Bench): Promise<void> {
  const server = await Server.start(scope);
  const meter = await meterBefore(scope, server.url);
  const laptop = await new Laptop(scope, input.home).connect(meter.url, await server.token('ship'));
  await server.settled();
  const [idle, emptyBytes] = [
    await server.process.usage(),
    await databaseBytes(server.databaseUrl),
  ];

  const startedAt = performance.now();
  const sync = await laptop.run('sync');
  await server.settled();
  const elapsedMs = performance.now() - startedAt;
  const busy = await server.process.usage();

  const local: unknown = JSON.parse((await laptop.run('stats', '--json')).stdout);
  deepStrictEqual(totalsOf(await server.get('/api/v1/usage')), totalsOf(local));

  report({
    label: 'sync, until analysis has caught up',
    value: elapsedMs,
    unit: 'floor',
    atMost: 7,
    note: `CPU: shipper ${formatDuration(sync.cpuMs)}, server ${formatDuration(busy.cpuMs - idle.cpuMs)}`,
  });
  report({
    label: 'bytes sent at metadata',
    value: (100 * meter.bytes) / input.bytes,
    unit: '%',
    atMost: 2.5,
  });
  const storedBytes = (await databaseBytes(server.databaseUrl)) - emptyBytes;
  report({
    label: 'database, for each GB of transcripts',
    value: megabytes(storedBytes) / (input.bytes / 1e9),
    unit: 'MB',
  });
  report({
    label: 'server, peak memory during sync',
    value: megabytes(busy.peakBytes),
    unit: 'MB',
    note: `${megabytes(idle.bytes).toFixed(0)} MB when idle`,
  });
}
