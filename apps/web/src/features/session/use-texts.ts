import {
  groupBy,
  MAX_TEXT_KEYS,
  type SessionEvent,
  sessionTextsSchema,
  type TextPart,
} from '@burnwhy/contract';
import { useQueries } from '@tanstack/react-query';
import { get, parseReply } from '../../api/client';
import { useSession, viewPath } from './api';

/** An event, or a result with its call's thread. */
export interface TextRef {
  thread: string | null;
  key: string;
}

export interface Texts {
  /** Undefined while it loads, and where there is none. */
  of: (ref: TextRef) => TextPart | undefined;
  isLoading: boolean;
  error: Error | null;
}

/** What to ask for to show these events, with their results. */
export function textRefsOf(events: readonly SessionEvent[]): TextRef[] {
  return events.flatMap((event) => {
    if (event.kind === 'compaction') return [];
    const result = event.kind === 'call' ? event.result : null;
    return result ? [event, { thread: event.thread, key: result.key }] : [event];
  });
}

function batchesOf(refs: readonly TextRef[]): { thread: string | null; keys: string }[] {
  return [...groupBy(refs, ({ thread }) => thread)].flatMap(([thread, alike]) =>
    Array.from({ length: Math.ceil(alike.length / MAX_TEXT_KEYS) }, (_, index) => {
      const batch = alike.slice(index * MAX_TEXT_KEYS, (index + 1) * MAX_TEXT_KEYS);
      return { thread, keys: batch.map(({ key }) => key).join(',') };
    }),
  );
}

/** The first `maxChars` of some texts, or all there is. It asks nothing of a session without text. */
export function useTexts(id: string, refs: readonly TextRef[], maxChars?: number): Texts {
  const hasText = useSession(id).data?.hasText ?? false;
  const batches = hasText ? batchesOf(refs) : [];
  const path = `${viewPath(id)}/texts`;
  const results = useQueries({
    queries: batches.map(({ thread, keys }) => {
      const params = { thread: thread ?? undefined, keys, maxChars };
      return {
        queryKey: [path, params],
        queryFn: async ({ signal }: { signal: AbortSignal }) =>
          parseReply(sessionTextsSchema, await get(path, params, signal)),
        // What was said does not change. New events have new keys.
        staleTime: 60_000,
        refetchInterval: false as const,
      };
    }),
  });

  return {
    of: ({ thread, key }) =>
      results
        .filter((_, index) => batches[index]?.thread === thread)
        .flatMap(({ data }) => data?.texts ?? [])
        .find((text) => text.key === key),
    isLoading: results.some(({ isPending }) => isPending),
    error: results.find(({ error }) => error)?.error ?? null,
  };
}
