import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus, ReplyError } from './client';
import { isLocalViewer } from './local-viewer';
import { REFRESH_MS } from './refresh';

const SIGN_IN = '/sign-in/';

/** Loads a new document, so that nothing of the last person's data stays in memory. */
export function goToSignIn(next = '/'): void {
  location.replace(next === '/' ? SIGN_IN : `${SIGN_IN}?next=${encodeURIComponent(next)}`);
}

function onError(error: Error): void {
  if (isLocalViewer()) return;
  const { pathname, search } = location;
  // On the sign-in page, a 401 is a wrong password.
  if (hasStatus(error, 401) && pathname !== SIGN_IN) goToSignIn(pathname + search);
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
