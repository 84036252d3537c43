import type { ServerStatus, Viewer } from '@burnwhy/contract';
import { createContext, use } from 'react';

/** What the frame loads before it shows any page. */
interface Team {
  viewer: Viewer;
  status: ServerStatus;
}

export const TeamContext = createContext<Team | null>(null);

export function useTeam(): Team {
  const team = use(TeamContext);
  if (!team) throw new Error('useTeam works only inside the frame.');
  return team;
}

/** The team's, and in the local viewer this machine's. */
export function useTimeZone(): string {
  return use(TeamContext)?.status.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}
