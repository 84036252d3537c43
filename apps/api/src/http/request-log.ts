import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Log } from '../logging/log';

/** One line for each request, at `debug`. It names the route: a URL may hold a sign-in link. */
export function logRequests(app: NestFastifyApplication, log: Log): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
      const route = `${method} ${routeOptions.url ?? ''}`;
      log.debug('Answered a request', { route, status: statusCode, ms: Math.round(elapsedTime) });
      done();
    });
}
