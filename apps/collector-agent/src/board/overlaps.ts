import { groupBy, type Overlap } from '@burnwhy/contract';
import type { RepoFile } from './places';

export interface SessionEdit extends RepoFile {
  session: string;
  /** The same in a fork's copy of the call. */
  call: string;
}

function sessionsOf(edits: readonly SessionEdit[]): string[] {
  return [...new Set(edits.map(({ session }) => session))];
}

/** An edit that two sessions both hold was made once, before one was forked from the other. */
function withoutCopies(edits: readonly SessionEdit[]): SessionEdit[] {
  const byCall = groupBy(edits, ({ call, path }) => `${call}\0${path}`);
  return [...byCall.values()].map(([first]) => first);
}

/** Those with a file in common come first. */
export function overlapsAmong(edits: readonly SessionEdit[]): Overlap[] {
  return [...groupBy(withoutCopies(edits), ({ repo }) => repo)]
    .map(([repo, inRepo]) => {
      const shared = [...groupBy(inRepo, ({ path }) => path)].filter(
        ([, ofFile]) => sessionsOf(ofFile).length > 1,
      );
      // Files outside any repository have nothing in common but their own paths.
      const involved = repo === null ? shared.flatMap(([, ofFile]) => ofFile) : inRepo;
      return { repo, sessions: sessionsOf(involved), files: shared.map(([path]) => path).sort() };
    })
    .filter(({ sessions }) => sessions.length > 1)
    .sort((left, right) => right.files.length - left.files.length);
}
