import {
  type SessionPage,
  sessionPageSchema,
  sessionViewSchema,
  type Turn,
} from '@burnwhy/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { z } from 'zod';
import { get, parseReply } from '../../api/client';

/** No transcript says that its session has ended, so one counts as running until it is this quiet. */
const RUNNING_FOR_MS = 5 * 60_000;
const RUNNING_POLL_MS = 2000;
const IDLE_POLL_MS = 10_000;

/** The turns are taken on trust, since checking thousands of them would hold up the first paint. */
const pageSchema = sessionPageSchema.extend({
  view: sessionViewSchema.extend({
    threads: z.array(
      sessionViewSchema.shape.threads.element.extend({ turns: z.custom<Turn[]>(Array.isArray) }),
    ),
  }),
});

export function viewPath(id: string): string {
  return `/v1/sessions/${encodeURIComponent(id)}/view`;
}

export function isRunning({ view }: SessionPage, now: number): boolean {
  return now - view.lastActiveAt < RUNNING_FOR_MS;
}

/** Each change means reading the whole session again, so a long one is asked for less often. */
function pollInterval(page: SessionPage | undefined): number {
  if (!page || !isRunning(page, Date.now())) return IDLE_POLL_MS;
  return Math.min(IDLE_POLL_MS, RUNNING_POLL_MS + page.view.total.requests);
}

/** A session without its text, kept up to date. The data is the same object until it changes. */
export function useSession(id: string): UseQueryResult<SessionPage> {
  return useQuery({
    queryKey: [viewPath(id)],
    queryFn: async ({ client, queryKey, signal }) => {
      const known = client.getQueryData<SessionPage>(queryKey);
      const body = await get(viewPath(id), { unless: known?.revision }, signal);
      return known && body === undefined ? known : parseReply(pageSchema, body);
    },
    refetchInterval: ({ state }) => pollInterval(state.data),
    structuralSharing: false,
  });
}
