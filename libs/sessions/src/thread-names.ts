import { capitalised } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { SessionView } from './view/types';

/** Subagents are numbered, since several are often of one kind. */
export function threadNumber({ threads }: SessionView, id: string): number {
  return threads.findIndex((thread) => thread.id === id);
}

export function threadName(view: SessionView, id: string | null): string {
  if (id === null) return capitalised(t('main thread'));
  const number = threadNumber(view, id);
  return `${view.threads[number]?.subagent ?? t('Subagent')} #${number}`;
}
