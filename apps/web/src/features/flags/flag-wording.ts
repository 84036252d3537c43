import { t } from '@burnwhy/messages';

/** How often a flag was raised, and how widely. */
export function flagsInSessions(count: number, sessions: number): string {
  return t('{count, number} in {sessions, plural, one {# session} other {# sessions}}', {
    count,
    sessions,
  });
}
