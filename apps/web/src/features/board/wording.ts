import type { BoardSession, BoardState, SteeringKey } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { repoLabel } from '../../identity/names';

export const STATES: Record<BoardState, { title: string; empty: string }> = {
  'needs-you': { title: t('Needs you'), empty: t('No session is waiting for you.') },
  working: { title: t('Working'), empty: t('No session is at work.') },
  idle: { title: t('Idle'), empty: t('No session is at its prompt.') },
  ended: { title: t('Recently ended'), empty: t('None has ended in the last two hours.') },
};

export const KEYS: Record<SteeringKey, { verb: string; question: string; done: string }> = {
  approve: { verb: t('Approve'), question: t('Approve what it asks?'), done: t('Approved.') },
  deny: { verb: t('Deny'), question: t('Deny what it asks?'), done: t('Denied.') },
  interrupt: { verb: t('Interrupt'), question: t('Interrupt its turn?'), done: t('Interrupted.') },
  enter: {
    verb: t('Press Enter'),
    question: t('Take the marked choice?'),
    done: t('Enter was pressed.'),
  },
  escape: { verb: t('Press Esc'), question: t('Dismiss the dialog?'), done: t('Esc was pressed.') },
};

export function stateLabel({ state, stateFrom, waitingFor }: BoardSession): string {
  if (waitingFor === 'permission') return t('Needs permission');
  if (waitingFor === 'answer') return t('Needs an answer');
  if (state === 'ended') return stateFrom === 'transcript' ? t('Gone quiet') : t('Ended');
  return stateFrom === 'desktop' ? t('Parked') : STATES[state].title;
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
  return directory === null ? t('No directory') : lastFolderOf(directory);
}

export function nameOf({ title, task, hasTranscript }: BoardSession): string {
  return title ?? task ?? (hasTranscript ? t('Untitled session') : t('New session'));
}
