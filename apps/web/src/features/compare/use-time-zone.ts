import { use } from 'react';
import { TeamContext } from '../../api/team';

/** The team's, and in the local viewer this machine's. */
export function useTimeZone(): string {
  return use(TeamContext)?.status.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}
