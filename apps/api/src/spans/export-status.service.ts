import type { SpanExportStatus, TestSpan } from '@burnwhy/contract';
import { ConflictException, Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { ExporterRepository } from './exporter.repository';
import { ProgressRepository } from './progress.repository';
import { exportIsOff, Receiver } from './receiver';
import type { Span } from './trace/span';

const NO_BACKLOG = { waitingSessions: 0, refusedSessions: 0, lagSeconds: 0 };

function testSpan(now: number): Span {
  return {
    traceId: randomBytes(16).toString('hex'),
    id: randomBytes(8).toString('hex'),
    parentId: null,
    operation: 'execute_tool',
    subject: 'burnwhy-test',
    start: now - 1,
    end: now,
    attributes: { 'gen_ai.tool.name': 'burnwhy-test' },
    events: [],
  };
}

@Injectable()
export class ExportStatusService {
  constructor(
    private readonly receiver: Receiver,
    private readonly exporter: ExporterRepository,
    private readonly progress: ProgressRepository,
  ) {}

  async status(): Promise<SpanExportStatus> {
    const { settings } = this.receiver;
    const state = await this.exporter.find();
    const { lastError, lastErrorAt, lastSentAt, pausedUntil, failures = 0 } = state ?? {};
    const backlog = settings ? await this.progress.backlog() : NO_BACKLOG;
    const isFailing = failures > 0 && backlog.waitingSessions > 0;
    return {
      receiver: settings && { origin: settings.url.origin, protocol: settings.protocol },
      ...backlog,
      sentSpans: Number(state?.sent ?? 0),
      rejectedSpans: Number(state?.rejected ?? 0),
      lastSentAt: lastSentAt?.toISOString() ?? null,
      isFailing,
      retryAt: pausedUntil && pausedUntil > new Date() ? pausedUntil.toISOString() : null,
      lastError:
        lastError && lastErrorAt ? { message: lastError, at: lastErrorAt.toISOString() } : null,
    };
  }

  /** If the receiver takes it, whatever is waiting is tried again at once. */
  async sendTestSpan(): Promise<TestSpan> {
    if (!this.receiver.settings) throw new ConflictException(exportIsOff());
    const span = testSpan(Date.now());
    const outcome = await this.receiver.send([span], new AbortController().signal);
    if (outcome.kind !== 'accepted' || outcome.rejected > 0) {
      return { traceId: span.traceId, error: outcome.message };
    }
    await this.exporter.resume();
    return { traceId: span.traceId, error: null };
  }
}
