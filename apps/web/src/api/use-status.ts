import type { ServerStatus } from '@burnwhy/contract';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { queries } from './queries';

const BUSY_POLL_MS = 2000;
const IDLE_POLL_MS = 5000;

/** Watches the server, and reads everything again as soon as analysis has caught up. */
export function useStatus(): UseQueryResult<ServerStatus> {
  const queryClient = useQueryClient();
  const status = useQuery({
    ...queries.status(),
    refetchInterval: ({ state }) => (state.data?.pendingSessions ? BUSY_POLL_MS : IDLE_POLL_MS),
  });

  const busy = Boolean(status.data?.pendingSessions);
  const wasBusy = useRef(false);
  useEffect(() => {
    if (wasBusy.current && !busy) void queryClient.invalidateQueries();
    wasBusy.current = busy;
  }, [busy, queryClient]);

  return status;
}
