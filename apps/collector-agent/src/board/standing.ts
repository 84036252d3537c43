import type { BoardSession } from '@burnwhy/contract';
import type { Dialect } from '@burnwhy/normalize';
import type { Gist } from './gist';
import { processOf, type Presence } from './roll-call';
import { AFTER_REPLY_MS, SILENCE_MS, UNREGISTERED_SILENCE_MS } from './windows';

export type Standing = Pick<BoardSession, 'state' | 'stateFrom' | 'waitingFor'>;

export interface Evidence {
  dialect: Dialect;
  gist: Gist | undefined;
  presence: Presence | undefined;
  /** Its agent's registry would name it if it ran here. */
  wouldRegister: boolean;
}

function isAsking({ dialect, gist }: Evidence): boolean {
  const calls = [...(gist?.turn?.openCalls.values() ?? [])];
  return calls.some(({ tool }) => tool !== null && dialect.live?.questionTools?.includes(tool));
}

function isMidTurn({ dialect, gist }: Evidence, silenceMs: number): boolean {
  if (!gist) return false;
  // Only a subagent has been heard from, or a line too long for the tail.
  if (!gist.turn) return true;
  const { isOver, action, openCalls } = gist.turn;
  const patience = AFTER_REPLY_MS[dialect.turnEnd.kind === 'explicit' ? 'explicit' : 'otherwise'];
  return !isOver && (openCalls.size > 0 || action?.kind !== 'reply' || silenceMs < patience);
}

/** The process's own word goes first, then the desktop app's, and then the transcript's. */
export function standingOf(evidence: Evidence, now: number): Standing {
  const { gist, presence, wouldRegister } = evidence;
  const running = processOf(presence);
  const status = running?.status;
  if (status === 'permission' || status === 'dialog') {
    // Some versions call a question a permission too, but Enter would pick its first answer.
    const waitingFor = status === 'permission' && !isAsking(evidence) ? 'permission' : 'answer';
    return { state: 'needs-you', stateFrom: 'process', waitingFor };
  }
  if (status) return { state: status, stateFrom: 'process', waitingFor: null };

  const silenceMs = now - (gist?.lastAt ?? 0);
  const isWorking = isMidTurn(evidence, silenceMs);
  const told = (state: Standing['state'], stateFrom: Standing['stateFrom']): Standing => ({
    state,
    stateFrom,
    waitingFor: state === 'needs-you' ? 'answer' : null,
  });
  if (!running) {
    if (presence?.registration) return told('ended', 'process');
    const runsUnseen = isWorking && silenceMs < UNREGISTERED_SILENCE_MS;
    if (presence?.listing && !runsUnseen) return told('idle', 'desktop');
    if (wouldRegister && !runsUnseen) return told('ended', 'process');
  }
  if (isAsking(evidence)) return told('needs-you', 'transcript');
  if (!running && silenceMs >= SILENCE_MS) return told('ended', 'transcript');
  return told(isWorking ? 'working' : 'idle', 'transcript');
}
