'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { ThemeProvider } from 'next-themes';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { type ReactNode, Suspense, useState, useSyncExternalStore } from 'react';
import { createQueryClient } from '../api/query-client';
import { DocumentTitle } from '../frame/document-title';

const neverChanges = (): (() => void) => () => undefined;

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  // Only the browser knows a page's language, its query string and who serves it.
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return (
    <ThemeProvider>
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>
          <Suspense>{isInBrowser ? children : <DocumentTitle />}</Suspense>
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
