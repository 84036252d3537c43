import { groupsOf } from '@burnwhy/contract';
import type { ReadSource } from './local-sessions';

// A circle is a set of sources that shares no session and no request with any other source, so
// that who pays for what can be settled within it. Most are one session with its subagents.

/** The start of a key, which is a digest. Two that collide only make a circle larger. */
const LINK_LENGTH = 6;

/** What can tie a source to another. */
export function linksOf({ cached }: ReadSource): string[] {
  const keys = [...cached.retractions];
  for (const { session, records } of cached.sessions) {
    keys.push(session.key);
    for (const { key } of records) keys.push(key);
  }
  return keys.map((key) => key.slice(0, LINK_LENGTH));
}

/** `joined` is links, one after the other. */
export function sharesLink(joined: string, links: ReadonlySet<string>): boolean {
  for (let start = 0; start < joined.length; start += LINK_LENGTH) {
    if (links.has(joined.slice(start, start + LINK_LENGTH))) return true;
  }
  return false;
}

/** Each keeps the order of `sources`. */
export function inCircles(sources: readonly ReadSource[]): ReadSource[][] {
  const joinedTo = new Map<ReadSource, ReadSource>();
  const leaderOf = (source: ReadSource): ReadSource => {
    let leader = source;
    for (let next = joinedTo.get(leader); next; next = joinedTo.get(leader)) leader = next;
    if (leader !== source) joinedTo.set(source, leader);
    return leader;
  };

  const holders = new Map<string, ReadSource>();
  for (const source of sources) {
    for (const link of linksOf(source)) {
      const holder = holders.get(link);
      if (!holder) holders.set(link, source);
      else if (leaderOf(holder) !== leaderOf(source))
        joinedTo.set(leaderOf(source), leaderOf(holder));
    }
  }
  return groupsOf(sources, leaderOf);
}
