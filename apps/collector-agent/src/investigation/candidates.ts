import type { Query } from '@burnwhy/sessions';
import type { FoundSource } from '../machine/stores';
import type { Task } from '../threads/messages';
import { Families } from './families';
import { needlesOf } from './needles';
import { mayHold, mayHoldOnOneLine, timesIn, ZONE_MARGIN_MS, type Span } from './scan';

const DAY_MS = 86_400_000;

/** A family of sources in which the query may have a hit. */
export interface Candidate extends Task {
  /** None of its sessions was active later. */
  latest: number;
  /** Every source has been looked at, so the candidates after this one cost nothing to list. */
  isSieveDone?: boolean;
}

export interface Sieve {
  query: Query;
  /** False rules a family out, if it is so for every member. `directory` is where that begins. */
  admits: (member: FoundSource, directory: string | null) => boolean;
  /** Of the sessions that are wanted. */
  limit: number;
}

const ANY_TIME: Span = { earliest: -Infinity, latest: Infinity };

function spanOf(members: readonly FoundSource[], families: Families): Span {
  const span = { earliest: Infinity, latest: -Infinity };
  for (const member of members) {
    const { earliest, latest } = timesIn(member.source);
    const { startsAt } = families.openingOf(member);
    // It writes its times in another way, or has records that take the file's own.
    if (startsAt === null || startsAt < earliest || startsAt > latest) return ANY_TIME;
    span.earliest = Math.min(span.earliest, earliest);
    span.latest = Math.max(span.latest, latest);
  }
  return span;
}

function overlaps({ after, before }: Query, { earliest, latest }: Span): boolean {
  return (
    (!after || latest + ZONE_MARGIN_MS >= Date.parse(after)) &&
    (!before || earliest - ZONE_MARGIN_MS < Date.parse(before) + DAY_MS)
  );
}

/**
 * The families that cannot be ruled out without parsing them, by falling `latest`. `sources` come
 * newest first, and are looked at only as far as the caller goes.
 */
export function* candidatesIn(
  sources: readonly FoundSource[],
  { query, admits, limit }: Sieve,
): Generator<Candidate> {
  const families = new Families(sources);
  const needles = needlesOf(query);
  const needsDates = limit !== Infinity || query.after !== null || query.before !== null;
  const seen = new Set<FoundSource>();
  const waiting: Candidate[] = [];

  for (const found of sources) {
    const { source } = found;
    // No source holds anything later than its own last change.
    while ((waiting[0]?.latest ?? -Infinity) >= source.modifiedAt) yield* waiting.splice(0, 1);
    if (seen.has(found) || !mayHold(source, needles.inSource)) continue;
    if (!mayHoldOnOneLine(source, needles.inMessage)) continue;

    const { members, creditors } = families.of(found);
    for (const member of members) seen.add(member);
    const all = [...members, ...creditors];
    if (!members.some((member) => admits(member, families.openingOf(member).directory))) continue;
    const isHeld = (needle: RegExp): boolean => all.some((one) => mayHold(one.source, [needle]));
    if (!needles.inFamily.every(isHeld)) continue;
    const span = needsDates ? spanOf(members, families) : ANY_TIME;
    if (!overlaps(query, span)) continue;

    // Files that were copied or restored have all changed lately, and only their dates order them.
    const latest = Math.min(source.modifiedAt, span.latest);
    const place = waiting.findLastIndex((other) => other.latest >= latest) + 1;
    waiting.splice(place, 0, { sources: all, creditors: creditors.length, latest });
  }
  for (const candidate of waiting) yield { ...candidate, isSieveDone: true };
}
