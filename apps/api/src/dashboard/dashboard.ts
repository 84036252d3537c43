import { pagePolicy } from '@burnwhy/contract';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MissingPageFilter } from './missing-page.filter';

/** Serves the dashboard's static export. Its pages hold no data, so they need no sign-in. */
export async function serveDashboard(app: NestFastifyApplication, root: string): Promise<void> {
  const namedByContent = join(root, '_next', 'static');

  function setHeaders(reply: FastifyReply, path: string): void {
    const isImmutable = path.startsWith(namedByContent);
    reply.header('cache-control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
    if (path.endsWith('.html')) {
      const policy = pagePolicy(readFileSync(path, 'utf8'), (code) =>
        hash('sha256', code, 'base64'),
      );
      reply.header('content-security-policy', policy);
    }
  }

  await app.register(fastifyStatic, { root, redirect: true, cacheControl: false, setHeaders });
  app.useGlobalFilters(new MissingPageFilter(root));
}
