import type { RequestRecord, SharedRecord } from './shared-record';
import type { SharedSession } from './shared-session';
import type { Tokens } from './usage';

// The same session or request can be seen many times: on several lines, in several files, from
// several devices. These rules make one of them, alike on the laptop and on the server.

export function totalTokens({ input, output, cacheRead, cacheWrite }: Tokens): number {
  return (input ?? 0) + (output ?? 0) + (cacheRead ?? 0) + (cacheWrite ?? 0);
}

/** Usage only grows while a response streams, so the greater snapshot is the later one. */
export function isMoreComplete(candidate: RequestRecord, known: RequestRecord): boolean {
  const lead =
    (candidate.usage.output ?? 0) - (known.usage.output ?? 0) ||
    totalTokens(candidate.usage) - totalTokens(known.usage);
  return lead > 0;
}

/** The most complete usage, dated by the first sighting, with nothing known forgotten. */
export function mergeRequests(known: RequestRecord, next: RequestRecord): RequestRecord {
  const [best, other] = isMoreComplete(next, known) ? [next, known] : [known, next];
  const first = next.at < known.at ? next : known;
  return {
    ...best,
    at: first.at,
    seq: first.seq,
    model: best.model ?? other.model,
    stopReason: best.stopReason ?? other.stopReason,
    repo: known.repo ?? next.repo,
    branch: known.branch ?? next.branch,
    clientVersion: known.clientVersion ?? next.clientVersion,
  };
}

/** Two records with one thread and key: requests merge, anything else is replaced. */
export function mergeRecords(known: SharedRecord, next: SharedRecord): SharedRecord {
  return known.kind === 'request' && next.kind === 'request' ? mergeRequests(known, next) : next;
}

export function mergeSessions(known: SharedSession, next: SharedSession): SharedSession {
  const [first, other] = next.startedAt < known.startedAt ? [next, known] : [known, next];
  const storedAt = Math.min(known.storedAt ?? Infinity, next.storedAt ?? Infinity);
  return {
    ...first,
    storedAt: Number.isFinite(storedAt) ? storedAt : undefined,
    forkedFrom: first.forkedFrom ?? other.forkedFrom,
    repo: first.repo ?? other.repo,
    branch: first.branch ?? other.branch,
    clientVersion: first.clientVersion ?? other.clientVersion,
  };
}

/** What makes a record unique within its session. */
export function recordIdentity({ thread, key }: Pick<SharedRecord, 'thread' | 'key'>): string {
  return `${key} ${thread ?? ''}`;
}

export function inTimeOrder(left: SharedRecord, right: SharedRecord): number {
  return left.at - right.at || left.seq - right.seq;
}
