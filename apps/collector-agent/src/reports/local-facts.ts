import {
  mergeRequests,
  mergeSessions,
  recordIdentity,
  type Calendar,
  type RequestRecord,
  type SharedSession,
} from '@burnwhy/contract';
import { settleRequests, usageFacts, type PriceBook, type UsageFact } from '@burnwhy/costs';
import type { SourceUsage } from './usage-cache';

export interface LocalFact extends UsageFact {
  /** The session's key. */
  session: string;
}

interface Claimant {
  session: SharedSession;
  claims: Map<string, RequestRecord>;
  billed: RequestRecord[];
}

/** What the server does in its tables, in memory: merge the sightings, settle, price. */
export function localFacts(
  sources: readonly SourceUsage[],
  prices: PriceBook,
  calendar: Calendar,
): LocalFact[] {
  const claimants = mergeSources(sources);
  const claims = [...claimants.values()].flatMap(({ session, claims: own }) =>
    Array.from(own.values(), (request) => ({ session, request })),
  );
  const retracted = new Set(sources.flatMap(({ retractions }) => retractions));
  for (const { session, request } of settleRequests(claims, retracted)) {
    claimants.get(session.key)?.billed.push(request);
  }
  return [...claimants.values()].flatMap(({ session, billed }) =>
    usageFacts(session, billed, prices, calendar).map((fact) => ({
      ...fact,
      session: session.key,
    })),
  );
}

function mergeSources(sources: readonly SourceUsage[]): Map<string, Claimant> {
  const claimants = new Map<string, Claimant>();
  for (const { session, requests } of sources.flatMap(({ sessions }) => sessions)) {
    const claimant: Claimant = claimants.get(session.key) ?? {
      session,
      claims: new Map(),
      billed: [],
    };
    claimant.session = mergeSessions(claimant.session, session);
    claimants.set(session.key, claimant);
    for (const request of requests) {
      const identity = recordIdentity(request);
      const known = claimant.claims.get(identity);
      claimant.claims.set(identity, known ? mergeRequests(known, request) : request);
    }
  }
  return claimants;
}
