import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentSecurityPolicy } from '../http/security-headers';
import { MissingPageFilter } from './missing-page.filter';

/** Next starts a page with inline scripts, and a static export cannot give them a nonce. */
function inlineScriptHashes(html: string): string[] {
  return [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].flatMap(([, script]) =>
    script ? [createHash('sha256').update(script).digest('base64')] : [],
  );
}

/** Serves the dashboard's static export. Its pages hold no data, so they need no sign-in. */
export async function serveDashboard(app: NestFastifyApplication, root: string): Promise<void> {
  const namedByContent = join(root, '_next', 'static');

  function setHeaders(reply: FastifyReply, path: string): void {
    const isImmutable = path.startsWith(namedByContent);
    reply.header('cache-control', isImmutable ? 'max-age=31536000, immutable' : 'no-cache');
    if (path.endsWith('.html')) {
      const hashes = inlineScriptHashes(readFileSync(path, 'utf8'));
      reply.header('content-security-policy', contentSecurityPolicy(hashes));
    }
  }

  await app.register(fastifyStatic, { root, redirect: true, cacheControl: false, setHeaders });
  app.useGlobalFilters(new MissingPageFilter(root));
}
