import { describeIssue } from '@burnwhy/contract';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { ZodError } from 'zod';
import { Database } from '../database/database';
import { isOutage } from '../database/outage';
import { Log, messageOf } from '../logging/log';
import type { Basis } from './basis.service';
import { evidenceOf, type StoredEvidence } from './evidence';
import { EvidenceRepository } from './evidence.repository';
import { type Analysis, FactsRepository } from './facts.repository';
import { FailuresRepository } from './failures.repository';
import { findingsOf } from './findings';

/** A live session changes all the time. The more its analysis costs, the longer it then rests. */
function restSecondsAfter(records: number): number {
  return Math.min(10, 2 + records / 4000);
}

function analysisOf(stored: StoredEvidence, basis: Basis): Analysis {
  const evidence = evidenceOf(stored);
  const findings = findingsOf(evidence, basis);
  const { lastActiveAt } = findings.session;
  return {
    sessionId: stored.sessionId,
    personId: evidence.personId,
    findings,
    revision: evidence.revision,
    epoch: basis.epoch,
    restSeconds: restSecondsAfter(evidence.records.length),
    liveUntil: lastActiveAt === evidence.expiry?.until ? null : lastActiveAt,
  };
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

  /**
   * Takes leased sessions, and throws only in an outage. Any other failure is recorded on the
   * session that caused it, which is found by taking them one at a time.
   */
  async analyse(sessionIds: readonly number[], basis: Basis): Promise<void> {
    const [first, ...others] = sessionIds;
    if (first === undefined) return;
    try {
      await this.analyseTogether(sessionIds, basis);
    } catch (error) {
      if (await isOutage(error, this.database)) {
        for (const sessionId of sessionIds) await this.failures.excuse(sessionId);
        throw error;
      }
      if (others.length > 0) return this.analyseApart(sessionIds, basis);
      this.log.error('Could not analyse a session', error, { sessionId: first });
      await this.failures.record(first, reasonOf(error));
    }
  }

  /** For a short session, the statements cost more than the analysis, so many share them. */
  private async analyseTogether(sessionIds: readonly number[], basis: Basis): Promise<void> {
    const analyses: Analysis[] = [];
    for (const stored of await this.evidence.read(sessionIds)) {
      analyses.push(analysisOf(stored, basis));
      // Requests get a turn.
      await setImmediate();
    }
    for (const analysis of await this.facts.replaceUnlessLocked(analyses)) {
      await this.facts.replace(analysis);
    }
  }

  /** An outage must not cut this short: the sessions that were left would lose an attempt. */
  private async analyseApart(sessionIds: readonly number[], basis: Basis): Promise<void> {
    const outages: unknown[] = [];
    for (const sessionId of sessionIds) {
      await this.analyse([sessionId], basis).catch((error: unknown) => outages.push(error));
    }
    if (outages.length > 0) throw outages[0];
  }
}
