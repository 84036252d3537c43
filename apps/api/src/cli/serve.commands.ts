import type { Command } from 'commander';
import { loadConfig, type Surroundings } from '../config/config';
import { Log } from '../logging/log';
import type { Duties } from '../server/create-app';
import { startServer } from '../server/start-server';

/** The listeners stay: Ctrl-C reaches a process twice when its parent passes the signal on. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, resolve);
  });
}

async function serve(surroundings: Surroundings, duties: Duties): Promise<void> {
  const config = loadConfig(surroundings);
  const log = new Log(config.logLevel);
  // Listening from the outset, so that a signal during start-up leaves no PostgreSQL behind.
  const stopping = stopSignal();

  const server = await startServer(config, duties, log);
  log.info('Burnwhy is running', {
    ...duties,
    ...(duties.api ? { url: config.url } : { port: config.port }),
    database: config.databaseUrl ? 'external' : 'embedded',
    queue: config.redisUrl ? 'redis' : 'postgresql',
  });

  log.info('Stopping', { signal: await stopping });
  await server.stop();
}

export function addServeCommands(program: Command, surroundings: Surroundings): void {
  program
    .command('start')
    .description('serve the API and the dashboard, and analyse sessions')
    .option('--no-worker', 'leave analysis to "worker" processes')
    .action(({ worker }: { worker: boolean }) => serve(surroundings, { api: true, worker }));

  program
    .command('worker')
    .description('analyse sessions, serving only /healthz and /readyz')
    .action(() => serve(surroundings, { api: false, worker: true }));
}
