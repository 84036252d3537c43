import { type Board, listed, type Overlap } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { oneLine } from '@burnwhy/sessions/text';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import { nameOf, repoName } from './wording';

const FILES_NAMED = 5;
const NAME_LENGTH = 48;

function headlineOf({ repo, sessions, files }: Overlap): string {
  const count = sessions.length;
  if (repo === null) return t('{count} sessions are editing the same files.', { count });
  const name = repoName(repo);
  return files.length > 0
    ? t('{count} sessions are editing {name}, and have files in common.', { count, name })
    : t('{count} sessions are editing {name}, so far in different files.', { count, name });
}

export function Overlaps({ board }: { board: Board }): ReactNode {
  return board.overlaps.map((overlap) => {
    const { repo, sessions, files } = overlap;
    const names = board.sessions
      .filter(({ id }) => sessions.includes(id))
      .map((session) => t('“{name}”', { name: oneLine(nameOf(session), NAME_LENGTH) }))
      .sort();
    return (
      <Notice key={repo ?? ''} tone={files.length > 0 ? 'caution' : 'info'}>
        <strong>{headlineOf(overlap)}</strong>{' '}
        {files.length > 0 && <code>{files.slice(0, FILES_NAMED).join(', ')}</code>}
        {files.length > FILES_NAMED &&
          ` ${t('and {count} more', { count: files.length - FILES_NAMED })}`}
        <br />
        {listed(names)}
      </Notice>
    );
  });
}
