import { contentSecurityPolicy } from '@burnwhy/contract';
import helmet from '@fastify/helmet';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

export async function addSecurityHeaders(app: NestFastifyApplication, url: string): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: false,
    frameguard: { action: 'deny' },
    hsts: url.startsWith('https:') && { includeSubDomains: false },
    // Helmet's default, no-referrer, lets a browser send "null" as the Origin of our own requests.
    referrerPolicy: { policy: 'same-origin' },
  });

  const defaults = {
    'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
    // The dashboard's files replace both of these.
    'content-security-policy': contentSecurityPolicy(),
    'cache-control': 'no-store',
  };
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (_request, reply, done) => {
      reply.headers(defaults);
      done();
    });
}
