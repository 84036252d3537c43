import type { ReactNode } from 'react';
import type { TabProps } from '../replay/reading';
import { CardDialog } from './card-dialog';
import { CopyReport } from './copy-report';
import { ExportDialog } from './export-dialog';

/** The ways to take a session along, as buttons for its header. */
export function ExportMenu({ id, page }: TabProps): ReactNode {
  return (
    <>
      <CopyReport id={id} sessionId={page.view.sessionId} />
      <CardDialog page={page} />
      <ExportDialog id={id} page={page} />
    </>
  );
}
