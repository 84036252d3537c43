import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Config } from '../config/config';
import { UsageError } from '../config/usage-error';

/** Rewords a failure to listen as the setting to change. */
export function explainListenError(error: unknown, { host, port }: Config): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return new UsageError(`Port ${port} is already in use on ${host}. Set PORT to another one.`);
    case 'EACCES':
      return new UsageError(`This user may not listen on port ${port}. Set PORT to another one.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new UsageError(`HOST: ${host} is not an address of this machine.`);
    default:
      return error;
  }
}

/** Finds a taken port before time is spent on starting PostgreSQL. */
export async function assertCanListen(config: Config): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(config.port, config.host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw explainListenError(error, config);
  }
  await once(probe.close(), 'close');
}
