import { groupsOf } from '@burnwhy/contract';
import { ownCallsOf } from '../view/events';
import type { CallEvent, FileView, SessionView } from '../view/types';
import type { DiffLine, Edit } from './diff-lines';
import { editsIn } from './edits';

export interface FileChange extends Pick<CallEvent, 'key' | 'thread' | 'turn' | 'at' | 'tool'> {
  /** False when the call failed or was refused; null without a result. */
  applied: boolean | null;
  /** Null without text, and for a change that a command made. */
  lines: DiffLine[] | null;
}

export interface FileDiff {
  fingerprint: string;
  path: string | null;
  /** Lines, in the changes that can be shown and are not known to have failed. */
  added: number;
  removed: number;
  changes: FileChange[];
}

function slashed(path: string): string {
  return `/${path}`.replace(/[\\/]+(?:\.\/)?/g, '/');
}

/** Either may be relative. */
function isSameFile(one: string, other: string): boolean {
  return slashed(one).endsWith(slashed(other)) || slashed(other).endsWith(slashed(one));
}

/** What one call did to each file that it edited. */
export function changesOf(call: CallEvent): { file: FileView; change: FileChange }[] {
  const files = call.files.filter(({ access }) => access === 'edit');
  const edits = files.length > 0 && call.text !== null ? editsIn(call.text) : [];
  const paths = [...new Set(edits.map(({ path }) => path))];
  const { key, thread, turn, at, tool, result } = call;
  const applied = result ? result.error === null : null;

  return files.map((file, index) => {
    const isOwn = ({ path }: Edit): boolean =>
      // A call lists its files in the order in which its input names them.
      paths.length === files.length
        ? path === paths[index]
        : path !== null && file.path !== null && isSameFile(path, file.path);
    const own = edits.filter(isOwn);
    const lines = own.flatMap((edit, place): DiffLine[] =>
      place > 0 && edit.lines[0]?.sign !== '@'
        ? [{ sign: '@', text: '' }, ...edit.lines]
        : edit.lines,
    );
    return {
      file: { ...file, path: file.path ?? own[0]?.path ?? null },
      change: { key, thread, turn, at, tool, applied, lines: own.length > 0 ? lines : null },
    };
  });
}

/** Every edit, by file, in the order in which the files were first edited. */
export function diffsLens(view: SessionView): FileDiff[] {
  const all = ownCallsOf(view).flatMap(changesOf);
  return groupsOf(all, ({ file }) => file.fingerprint).map((group) => {
    const changes = group.map(({ change }) => change);
    const lines = changes.flatMap((change) =>
      change.applied === false ? [] : (change.lines ?? []),
    );
    return {
      fingerprint: group[0].file.fingerprint,
      path: group.find(({ file }) => file.path !== null)?.file.path ?? null,
      added: lines.filter(({ sign }) => sign === '+').length,
      removed: lines.filter(({ sign }) => sign === '-').length,
      changes,
    };
  });
}
