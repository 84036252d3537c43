import type { BoardSession, BoardState, SteeringKey } from '@burnwhy/contract';
import { repoLabel } from '../../identity/names';

export const STATES: Record<BoardState, { title: string; empty: string }> = {
  'needs-you': { title: 'Needs you', empty: 'No session is waiting for you.' },
  working: { title: 'Working', empty: 'No session is at work.' },
  idle: { title: 'Idle', empty: 'No session is at its prompt.' },
  ended: { title: 'Recently ended', empty: 'None has ended in the last two hours.' },
};

export const KEYS: Record<SteeringKey, { verb: string; question: string; done: string }> = {
  approve: { verb: 'Approve', question: 'Approve what it asks?', done: 'Approved.' },
  deny: { verb: 'Deny', question: 'Deny what it asks?', done: 'Denied.' },
  interrupt: { verb: 'Interrupt', question: 'Interrupt its turn?', done: 'Interrupted.' },
  enter: { verb: 'Press Enter', question: 'Take the marked choice?', done: 'Enter was pressed.' },
  escape: { verb: 'Press Esc', question: 'Dismiss the dialog?', done: 'Esc was pressed.' },
};

export function stateLabel({ state, stateFrom, waitingFor }: BoardSession): string {
  if (waitingFor === 'permission') return 'Needs permission';
  if (waitingFor === 'answer') return 'Needs an answer';
  if (state === 'ended') return stateFrom === 'transcript' ? 'Gone quiet' : 'Ended';
  return stateFrom === 'desktop' ? 'Parked' : STATES[state].title;
}

function lastFolderOf(path: string): string {
  return path.split(/[\\/]/).findLast((folder) => folder !== '') ?? path;
}

/** A repository without a remote goes by its path. */
export function repoName(repo: string): string {
  return /^([\\/]|\w:)/.test(repo) ? lastFolderOf(repo) : repoLabel(repo);
}

export function placeOf({ repo, directory }: BoardSession): string {
  if (repo !== null) return repoName(repo);
  return directory === null ? 'No directory' : lastFolderOf(directory);
}

export function nameOf({ title, task, hasTranscript }: BoardSession): string {
  return title ?? task ?? (hasTranscript ? 'Untitled session' : 'New session');
}
