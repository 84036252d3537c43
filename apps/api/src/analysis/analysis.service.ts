import { describeIssue } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { ZodError } from 'zod';
import { Database } from '../database/database';
import { isOutage } from '../database/outage';
import { Log, messageOf } from '../logging/log';
import type { Basis } from './basis.service';
import { EvidenceRepository } from './evidence.repository';
import { FactsRepository } from './facts.repository';
import { FailuresRepository } from './failures.repository';
import { findingsOf } from './findings';

/** A live session changes all the time. The more its analysis costs, the longer it then rests. */
function restSecondsAfter(records: number): number {
  return Math.min(10, 2 + records / 4000);
}

/** People read it on the Health page, and zod's own message is JSON. */
function reasonOf(error: unknown): string {
  return error instanceof ZodError
    ? `Stored data is invalid: ${describeIssue(error)}`
    : messageOf(error);
}

@Injectable()
export class AnalysisService {
  constructor(
    private readonly evidence: EvidenceRepository,
    private readonly facts: FactsRepository,
    private readonly failures: FailuresRepository,
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Takes a leased session, and throws only in an outage. Other failures are recorded on it. */
  async analyse(sessionId: number, basis: Basis): Promise<void> {
    try {
      const evidence = await this.evidence.load(sessionId);
      if (!evidence) return;
      const { personId, revision, records, expiry } = evidence;
      const restSeconds = restSecondsAfter(records.length);
      const findings = findingsOf(evidence, basis);
      const { lastActiveAt } = findings.session;
      const liveUntil = lastActiveAt === expiry?.until ? null : lastActiveAt;
      await this.facts.replace(
        { sessionId, personId, revision, epoch: basis.epoch, restSeconds, liveUntil },
        findings,
      );
    } catch (error) {
      if (await isOutage(error, this.database)) {
        await this.failures.excuse(sessionId);
        throw error;
      }
      this.log.error('Could not analyse a session', error, { sessionId });
      await this.failures.record(sessionId, reasonOf(error));
    }
  }
}
