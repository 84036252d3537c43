import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus, ReplyError } from './client';

const REFRESH_MS = 15_000;

/** Loads a new document, so that nothing of the last person's data stays in memory. */
export function goToSignIn(): void {
  location.replace('/sign-in/');
}

function onError(error: Error): void {
  if (hasStatus(error, 401)) goToSignIn();
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      // The server is often on this very machine, so being offline is no reason not to ask.
      mutations: { networkMode: 'always' },
      queries: {
        networkMode: 'always',
        staleTime: REFRESH_MS / 3,
        refetchInterval: REFRESH_MS,
        retry: (failures, error) =>
          failures < 1 && !(error instanceof ReplyError && error.status < 500),
      },
    },
  });
}
