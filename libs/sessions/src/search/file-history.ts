import { ownCallsOf } from '../view/events';
import type { CallEvent, FileView } from '../view/types';
import type { MessagesView } from '../view/view-messages';
import { matchesPath } from './match';

export interface FileTouch
  extends
    Pick<CallEvent, 'thread' | 'turn' | 'at' | 'tool' | 'failed'>,
    Pick<FileView, 'path' | 'access'> {}

/** Each time that a session read or edited a file whose path holds the fragment, in time order. */
export function touchesOf(view: MessagesView, fragment: string): FileTouch[] {
  return ownCallsOf(view).flatMap(({ thread, turn, at, tool, failed, files }) =>
    files
      .filter((file) => matchesPath([fragment], file))
      .map(({ path, access }) => ({ thread, turn, at, tool, failed, path, access })),
  );
}
