import compress from '@fastify/compress';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { constants } from 'node:zlib';

/**
 * The dashboard's files, and a session's turns. No other reply is compressed, since the length of
 * one that holds both a secret and part of its request would give the secret away.
 */
const COMPRESSED_ROUTES = new Set(['/*', '/api/v1/sessions/:id/view']);

const CHUNK_BYTES = 256 * 1024;

export async function compressLargeReplies(app: NestFastifyApplication): Promise<void> {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRoute', (route) => {
      if (!COMPRESSED_ROUTES.has(route.url)) route.compress = false;
    });
  await app.register(compress, {
    globalDecompression: false,
    encodings: ['br', 'gzip'],
    // The quickest levels, since someone is waiting.
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 }, chunkSize: CHUNK_BYTES },
    zlibOptions: { level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES },
  });
}
