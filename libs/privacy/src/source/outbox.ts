import {
  mergeRecords,
  mergeSessions,
  recordIdentity,
  type SessionRecords,
  type SharedRecord,
  type SharedSession,
} from '@burnwhy/contract';

export interface Shareable {
  sessions: SessionRecords[];
  retractions: string[];
}

/** What is waiting to be sent, with each session, record and retraction once. */
export class Outbox {
  private readonly sessions = new Map<
    string,
    { session: SharedSession; records: Map<string, SharedRecord> }
  >();
  private readonly retractions = new Set<string>();
  private recordCount = 0;

  get size(): number {
    return this.recordCount + this.retractions.size;
  }

  add(session: SharedSession, record?: SharedRecord): void {
    const waiting = this.sessions.get(session.key) ?? {
      session,
      records: new Map<string, SharedRecord>(),
    };
    if (waiting.session !== session) waiting.session = mergeSessions(waiting.session, session);
    this.sessions.set(session.key, waiting);
    if (!record) return;

    const identity = recordIdentity(record);
    const known = waiting.records.get(identity);
    waiting.records.set(identity, known ? mergeRecords(known, record) : record);
    if (!known) this.recordCount += 1;
  }

  retract(requestKey: string): void {
    this.retractions.add(requestKey);
  }

  get contents(): Shareable {
    return {
      sessions: Array.from(this.sessions.values(), ({ session, records }) => ({
        session,
        records: [...records.values()],
      })),
      retractions: [...this.retractions],
    };
  }
}
