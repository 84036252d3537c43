import { Module } from '@nestjs/common';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { Log } from '../logging/log';
import { Installation } from '../team/installation';
import { ANALYSIS_QUEUE, AnalysisQueue } from './analysis.queue';
import { PostgresBackend } from './postgres-backend';
import { QueueBackend } from './queue-backend';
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
      provide: QueueBackend,
      useFactory: chooseBackend,
      inject: [Config, Database, Installation, Log],
    },
    { provide: AnalysisQueue, useFactory: openAnalysisQueue, inject: [QueueBackend, Log] },
  ],
  exports: [QueueBackend, AnalysisQueue],
})
export class QueueModule {}
