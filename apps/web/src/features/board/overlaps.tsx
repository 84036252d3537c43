import { type Board, listed, type Overlap } from '@burnwhy/contract';
import { oneLine } from '@burnwhy/sessions/text';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { nameOf, repoName } from './wording';

const FILES_NAMED = 5;
const NAME_LENGTH = 48;

function headlineOf({ repo, sessions, files }: Overlap): string {
  if (repo === null) return `${sessions.length} sessions are editing the same files.`;
  return files.length > 0
    ? `${sessions.length} sessions are editing ${repoName(repo)}, and have files in common.`
    : `${sessions.length} sessions are editing ${repoName(repo)}, so far in different files.`;
}

export function Overlaps({ board }: { board: Board }): ReactNode {
  return board.overlaps.map((overlap) => {
    const { repo, sessions, files } = overlap;
    const names = board.sessions
      .filter(({ id }) => sessions.includes(id))
      .map((session) => `“${oneLine(nameOf(session), NAME_LENGTH)}”`)
      .sort();
    return (
      <Notice key={repo ?? ''} tone={files.length > 0 ? 'caution' : 'info'}>
        <strong>{headlineOf(overlap)}</strong>{' '}
        {files.length > 0 && <code>{files.slice(0, FILES_NAMED).join(', ')}</code>}
        {files.length > FILES_NAMED && ` and ${files.length - FILES_NAMED} more`}
        <br />
        {listed(names)}
      </Notice>
    );
  });
}
