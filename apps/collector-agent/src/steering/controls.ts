import type { Controls, SteeringKey } from '@burnwhy/contract';
import type { Entry } from '../board/live-board';
import { processOf } from '../board/roll-call';
import { digestOf } from '../sources/progress';

function keysFor({ session }: Entry): SteeringKey[] {
  if (session.waitingFor === 'permission') return ['approve', 'deny'];
  if (session.waitingFor === 'answer') return ['enter', 'escape'];
  return session.state === 'working' ? ['interrupt'] : [];
}

/** Null unless the agent itself names its pane, and says whether a dialog is open there. */
export function controlsOf(entry: Entry): Controls | null {
  const { session, dialect, presence, gist } = entry;
  const running = processOf(presence);
  if (!running?.pane || running.status === null || !dialect.live?.keys) return null;
  const isWaiting = session.state === 'needs-you';
  // One dialog can follow another with no change of status between them.
  const asked = isWaiting ? [...(gist?.turn?.openCalls.keys() ?? [])] : [];
  const { pid, pane, status, statusAt } = running;
  return {
    stamp: digestOf([session.id, pid, pane, status, statusAt, asked]),
    keys: keysFor(entry),
    // In a dialog, the Enter that ends a text would answer it.
    takesText: !isWaiting,
  };
}
