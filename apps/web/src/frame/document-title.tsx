import type { ReactNode } from 'react';

/** Names the browser's tab. Next's `metadata` is fixed by the build, so it has only one language. */
export function DocumentTitle({ children }: { children?: string }): ReactNode {
  return <title>{children === undefined ? 'Burnwhy' : `${children} · Burnwhy`}</title>;
}
