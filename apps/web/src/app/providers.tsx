'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { ThemeProvider } from 'next-themes';
import { NuqsAdapter } from 'nuqs/adapters/next/app';
import { type ReactNode, Suspense, useState } from 'react';
import { createQueryClient } from '../api/query-client';

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  return (
    <ThemeProvider>
      <QueryClientProvider client={queryClient}>
        <NuqsAdapter>
          {/* A static page learns its query string only in the browser. */}
          <Suspense>{children}</Suspense>
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
