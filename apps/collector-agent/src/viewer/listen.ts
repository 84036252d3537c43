import { t } from '@burnwhy/messages';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CommandError, EXIT, systemCodeOf } from '../errors';
import { LOOPBACK } from './gate';

const PORTS_TRIED = 100;
const LAST_PORT = 65_535;

/** Takes the first free port from `first` on, and returns it. */
export async function listenFrom(server: Server, first: number): Promise<number> {
  const last = Math.min(first + PORTS_TRIED - 1, LAST_PORT);
  for (let port = first; port <= last; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      // Windows reserves whole ranges of ports, and answers for them as Unix does below 1024.
      if (!['EADDRINUSE', 'EACCES'].includes(systemCodeOf(error) ?? '')) throw error;
    }
  }
  throw new CommandError(
    t('No port from {first} to {last} is free. Name another with --port.', { first, last }),
    EXIT.usage,
  );
}
