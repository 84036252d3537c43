import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Config } from '../config/config';
import { openDatabase } from '../database/open-database';
import type { Log } from '../logging/log';
import { joinInstallation } from '../team/installation';
import { createApp, type Duties } from './create-app';
import { assertCanListen, explainListenError } from './listen-errors';

/** How long requests that are under way may hold up a shutdown. A shipper would send again. */
const GRACE_MS = 5000;

export interface RunningServer {
  app: NestFastifyApplication;
  /** Finishes the requests and analyses under way, then lets go of the database. */
  stop: () => Promise<void>;
}

async function closeGracefully(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await app.close().finally(() => clearTimeout(deadline));
}

export async function startServer(
  config: Config,
  duties: Duties,
  log: Log,
): Promise<RunningServer> {
  await assertCanListen(config);
  const { database, close } = await openDatabase(config, 'server', log);

  let app: NestFastifyApplication | undefined;
  async function stop(): Promise<void> {
    try {
      if (app) await closeGracefully(app);
    } finally {
      await close();
    }
  }

  try {
    const installation = await joinInstallation(database, config, { servesDashboard: duties.api });
    app = await createApp({ config, log, database, installation }, duties);
    await app.init();
    await app.listen(config.port, config.host).catch((error: unknown) => {
      throw explainListenError(error, config);
    });
    return { app, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
