import {
  LIST_PRICES_ONLY,
  teamSharingSchema,
  type IngestAck,
  type Policy,
} from '@burnwhy/contract';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Laptop, type Scope } from '../harness';

const POLICY: Policy = {
  destination: 'bench-sink',
  email: 'dev@bench.example',
  timeZone: 'UTC',
  prices: LIST_PRICES_ONLY,
  rules: {},
  sharing: teamSharingSchema.parse({}),
};
const ACK: IngestAck = { accepted: 0, rejected: [] };

/** Its server acknowledges every batch unread, so that only the shipper is at work. */
export async function laptopWithSink(scope: Scope, home: string): Promise<Laptop> {
  const server = createServer((request, response) => {
    const reply = request.method === 'POST' ? ACK : POLICY;
    request.resume().on('end', () => response.end(JSON.stringify(reply)));
  });
  // The shipper's connection must outlast the pauses in which it reads.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  scope.defer(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return new Laptop(scope, home).connect(`http://127.0.0.1:${port}`, 'any-token');
}
