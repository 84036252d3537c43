'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { isLocalViewer } from '../api/local-viewer';
import { stepThroughRows } from '../keyboard/rows';
import { useShortcuts } from '../keyboard/use-shortcuts';
import { LocalFrame } from './local-frame';
import { PAGES } from './pages';
import { TeamFrame } from './team-frame';

/** The same files come from a team's server and from `burnwhy open`. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const search = (): void => {
    const box = document.querySelector<HTMLInputElement>('[role=search] input');
    if (box) box.focus();
    else router.push(PAGES.search.path);
  };
  useShortcuts({ j: () => stepThroughRows(1), k: () => stepThroughRows(-1), '/': search });

  return isLocalViewer() ? <LocalFrame>{children}</LocalFrame> : <TeamFrame>{children}</TeamFrame>;
}
