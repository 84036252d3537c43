import { Module } from '@nestjs/common';
import { CONFIG, type Config } from '../config/config';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { INSTALLATION, type Installation } from '../team/installation';
import { ANALYSIS_QUEUE, AnalysisQueue } from './analysis.queue';
import { PostgresBackend } from './postgres-backend';
import { QUEUE_BACKEND, type QueueBackend } from './queue-backend';
import { RedisBackend } from './redis-backend';

function chooseBackend(
  { redisUrl }: Config,
  database: Database,
  { id }: Installation,
  log: Log,
): QueueBackend {
  return redisUrl
    ? new RedisBackend(redisUrl, `burnwhy:${id}`, log)
    : new PostgresBackend(database.url, log);
}

async function openAnalysisQueue(backend: QueueBackend, log: Log): Promise<AnalysisQueue> {
  return new AnalysisQueue(await backend.produce(ANALYSIS_QUEUE), log);
}

@Module({
  providers: [
    {
      provide: QUEUE_BACKEND,
      useFactory: chooseBackend,
      inject: [CONFIG, Database, INSTALLATION, Log],
    },
    { provide: AnalysisQueue, useFactory: openAnalysisQueue, inject: [QUEUE_BACKEND, Log] },
  ],
  exports: [QUEUE_BACKEND, AnalysisQueue],
})
export class QueueModule {}
