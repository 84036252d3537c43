import { type SharedRecord, type SharedSession, sharedSessionSchema } from '@burnwhy/contract';
import type { Claim } from '@burnwhy/costs';
import { recordOf, type RecordRow, requestOf } from '../database/record-rows';
import type { Expiry } from './diagnosis';

/** All that is known of a session at one revision. */
export interface Evidence {
  personId: string;
  revision: number;
  session: SharedSession;
  /** Its own claims are among them. */
  records: SharedRecord[];
  /** Every claim on its requests, its own and other sessions'. */
  claims: Claim[];
  retracted: Set<string>;
  /** Stands in for the records that have expired. */
  expiry?: Expiry;
}

/** Evidence as the database holds it, not yet checked. */
export interface StoredEvidence {
  sessionId: number;
  personId: string;
  revision: number;
  header: unknown;
  records: RecordRow[];
  requests: RecordRow[];
  /** One session may be here more than once. */
  rivals: { header: unknown; claims: RecordRow[] }[];
  retracted: string[];
  expiry: Expiry | null;
}

/** Throws if anything that is stored is invalid. */
export function evidenceOf(stored: StoredEvidence): Evidence {
  const session = sharedSessionSchema.parse(stored.header);
  const requests = stored.requests.map(requestOf);
  const rivalClaims = stored.rivals.flatMap(({ header, claims }) => {
    const rival = sharedSessionSchema.parse(header);
    return claims.map((row) => ({ session: rival, request: requestOf(row) }));
  });
  return {
    personId: stored.personId,
    revision: stored.revision,
    session,
    records: [...stored.records.map(recordOf), ...requests],
    claims: [...requests.map((request) => ({ session, request })), ...rivalClaims],
    retracted: new Set(stored.retracted),
    expiry: stored.expiry ?? undefined,
  };
}
