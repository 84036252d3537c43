import {
  type Caption,
  type FileTouch,
  type Hit,
  matchesPath,
  patternOf,
  snippetOf,
} from '@burnwhy/sessions';
import type { Match } from './message-plan';
import type { Layout } from './search.repository';

interface FoundMessage extends Match {
  place: Pick<Hit, 'thread' | 'turn' | 'at'>;
  caption: Caption;
}

function locate(matches: readonly Match[], layout: Layout | undefined): FoundMessage[] {
  if (!layout) return [];
  const { threads, places } = layout;
  let clock = 0;
  const times = places.delay.map((delay) => (clock += delay));
  return matches.map((match) => {
    const index = match.position - 1;
    const caption = places.captions[places.caption[index] ?? -1];
    const [thread, turn, at] = [places.thread[index], places.turn[index], times[index]];
    if (!caption || thread === undefined || turn === undefined || at === undefined) {
      throw new Error(`An outline has no place for its message ${match.position}.`);
    }
    return {
      ...match,
      caption,
      place: { thread: thread === 0 ? null : (threads[thread] ?? null), turn, at },
    };
  });
}

/** The texts that `hitsOf` will ask for. */
export function refsOf(matches: readonly Match[]): number[] {
  return matches.flatMap(({ own, ref, result, resultRef }) => [
    ...(own ? [ref] : []),
    ...(result ? [resultRef] : []),
  ]);
}

export function hitsOf(
  matches: readonly Match[],
  layout: Layout | undefined,
  words: { firstTerm?: string; textOf: (ref: number) => string | undefined },
): Hit[] {
  const pattern = words.firstTerm === undefined ? undefined : patternOf(words.firstTerm);
  return locate(matches, layout).flatMap((message) => {
    const { place, inherited, own, result } = message;
    const [ownKind, headline, call] = message.caption;
    const hit = (kind: Hit['kind'], ref: number): Hit => {
      const text = words.textOf(ref);
      const snippet = snippetOf(text?.trim() ? text : headline, pattern);
      return { ...place, inherited, kind, tool: call?.tool ?? null, snippet };
    };
    return [
      ...(own ? [hit(ownKind, message.ref)] : []),
      ...(result ? [hit('result', message.resultRef)] : []),
    ];
  });
}

/** In time order across the threads. */
export function touchesIn(
  matches: readonly Match[],
  layout: Layout | undefined,
  fragment: string,
): FileTouch[] {
  return locate(matches, layout)
    .flatMap(({ place, caption: [, , call] }) => {
      if (!call) return [];
      const { tool, failed, files } = call;
      return files
        .filter((file) => matchesPath([fragment], file))
        .map((file) => ({ ...place, tool, failed, ...file }));
    })
    .sort((left, right) => left.at - right.at);
}
