import { ingestAckSchema } from '@burnwhy/contract';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type * as Prometheus from 'prom-client';

function isIngest({ method, routeOptions }: FastifyRequest): boolean {
  return method === 'POST' && routeOptions.url === '/api/v1/ingest';
}

/** Counts at the door, so that a batch refused for its token or its size counts too. */
export function countIngest(
  server: FastifyInstance,
  { Counter, Histogram }: typeof Prometheus,
  registry: Prometheus.Registry,
): void {
  const registers = [registry];
  const batches = new Counter({
    name: 'burnwhy_ingest_batches_total',
    help: 'Batches that this process has answered, by HTTP status.',
    labelNames: ['status'],
    registers,
  });
  const accepted = new Counter({
    name: 'burnwhy_ingest_records_total',
    help: 'Records that this process has accepted, those sent again included.',
    registers,
  });
  const rejected = new Counter({
    name: 'burnwhy_ingest_rejected_records_total',
    help: 'Records that this process has rejected from batches that it accepted.',
    registers,
  });
  const duration = new Histogram({
    name: 'burnwhy_ingest_duration_seconds',
    help: 'Time to receive and store a batch.',
    registers,
  });
  // A series that first appears at 1 shows no increase.
  for (const status of [200, 400, 401, 403, 413, 429, 500, 503]) batches.inc({ status }, 0);

  server.addHook('preSerialization', (request, _reply, payload, done) => {
    const ack = isIngest(request) ? ingestAckSchema.safeParse(payload).data : undefined;
    accepted.inc(ack?.accepted ?? 0);
    rejected.inc(ack?.rejected.length ?? 0);
    done(null, payload);
  });
  server.addHook('onResponse', (request, { statusCode, elapsedTime }, done) => {
    if (isIngest(request)) {
      batches.inc({ status: statusCode });
      duration.observe(elapsedTime / 1000);
    }
    done();
  });
}
