import { isMoreComplete, type RequestRecord, type SharedSession } from '@burnwhy/contract';

/** One thread's copy of a billed request. Claims of one session must describe it alike. */
export interface Claim {
  session: SharedSession;
  request: RequestRecord;
}

type Claims = [Claim, ...Claim[]];

function ascending<Value extends number | string>(left: Value, right: Value): number {
  return Number(left > right) - Number(left < right);
}

function bySeniority(left: SharedSession, right: SharedSession): number {
  return (
    ascending(left.startedAt, right.startedAt) ||
    ascending(left.storedAt ?? Infinity, right.storedAt ?? Infinity) ||
    ascending(left.key, right.key)
  );
}

function byThread(left: RequestRecord, right: RequestRecord): number {
  return (
    Number(left.thread !== undefined) - Number(right.thread !== undefined) ||
    ascending(left.at, right.at) ||
    ascending(left.thread ?? '', right.thread ?? '') ||
    ascending(left.seq, right.seq) ||
    // Two snapshots of one line: any order will do, as long as it is not that of arrival.
    ascending(JSON.stringify(left), JSON.stringify(right))
  );
}

/** Puts the payer first. A fork of another claimant comes after every session that is not one. */
function rank(claims: Claims): Claims {
  const claimants = new Set(claims.map(({ session }) => session.key));
  const isFork = ({ key, forkedFrom = key }: SharedSession): boolean =>
    forkedFrom !== key && claimants.has(forkedFrom);
  return claims.sort(
    (left, right) =>
      Number(isFork(left.session)) - Number(isFork(right.session)) ||
      bySeniority(left.session, right.session) ||
      byThread(left.request, right.request),
  );
}

function settle(claims: Claims): Claim {
  if (claims.length === 1) return claims[0];
  const [payer] = rank(claims);
  const requests = claims.map(({ request }) => request);
  const fullest = requests.reduce((best, next) => (isMoreComplete(next, best) ? next : best));
  const preferred = [fullest, ...requests];
  return {
    session: payer.session,
    request: {
      ...payer.request,
      usage: fullest.usage,
      model: preferred.find(({ model }) => model)?.model,
      stopReason: preferred.find(({ stopReason }) => stopReason)?.stopReason,
    },
  };
}

/**
 * Decides who pays for each request: one claim per key, in time order, with the most complete
 * usage that any claim has. The order of `claims` makes no difference.
 */
export function settleRequests(claims: Iterable<Claim>, retracted: ReadonlySet<string>): Claim[] {
  const byKey = new Map<string, Claims>();
  for (const claim of claims) {
    const { key } = claim.request;
    if (retracted.has(key)) continue;
    const rivals = byKey.get(key);
    if (rivals) rivals.push(claim);
    else byKey.set(key, [claim]);
  }
  return Array.from(byKey.values(), settle).sort(
    ({ request: left }, { request: right }) => left.at - right.at || ascending(left.key, right.key),
  );
}
