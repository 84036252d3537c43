'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useSyncExternalStore } from 'react';
import { isLocalViewer } from '../api/local-viewer';
import { stepThroughRows } from '../keyboard/rows';
import { useShortcuts } from '../keyboard/use-shortcuts';
import { LocalFrame } from './local-frame';
import { PAGES } from './pages';
import { Splash } from './parts';
import { TeamFrame } from './team-frame';

const neverChanges = (): (() => void) => () => undefined;

/** The same files come from a team's server and from `burnwhy open`. Only the browser knows which. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const isLocal = useSyncExternalStore(neverChanges, isLocalViewer, () => null);
  const router = useRouter();
  const search = (): void => {
    const box = document.querySelector<HTMLInputElement>('[role=search] input');
    if (box) box.focus();
    else router.push(PAGES.search.path);
  };
  useShortcuts({ j: () => stepThroughRows(1), k: () => stepThroughRows(-1), '/': search });

  if (isLocal === null) return <Splash />;
  return isLocal ? <LocalFrame>{children}</LocalFrame> : <TeamFrame>{children}</TeamFrame>;
}
