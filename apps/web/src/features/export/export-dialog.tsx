import { exportNameOf, EXPORT_FORMATS, TEXT_AMOUNTS } from '@burnwhy/sessions/export-choices';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { isLocalViewer } from '../../api/local-viewer';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import type { TabProps } from '../replay/reading';
import { shellWord } from '../sessions/shell-word';
import { fetchExport } from './api';
import { saveFile } from './save-file';

const choiceSchema = z.object({
  format: z.enum(EXPORT_FORMATS),
  text: z.enum(TEXT_AMOUNTS).catch('none'),
});

const FORMATS = {
  markdown: { label: 'Markdown' },
  html: { label: 'HTML' },
  json: { label: 'JSON' },
};

const SERVER_TEXTS = {
  redacted: {
    label: 'Redacted',
    hint: 'Known kinds of secret are removed. Read it before you publish it.',
  },
  none: { label: 'No text', hint: 'Figures, flags and the outline of the conversation.' },
};

const LOCAL_TEXTS = {
  ...SERVER_TEXTS,
  full: { label: 'Everything', hint: 'Every word, with any secrets and absolute paths.' },
};

function TextChoice({ page }: Pick<TabProps, 'page'>): ReactNode {
  if (page.hasText) {
    const options = isLocalViewer() ? LOCAL_TEXTS : SERVER_TEXTS;
    return <Choices label="Text" name="text" options={options} defaultValue="redacted" />;
  }
  return (
    <Notice tone="info">
      The server has no text of this session, so the file holds its outline. On the laptop where it
      ran, <code>burnwhy export {shellWord(page.view.sessionId)}</code> includes the text.
    </Notice>
  );
}

export function ExportDialog({ id, page }: TabProps): ReactNode {
  const download = useMutation({
    mutationFn: async (choice: z.infer<typeof choiceSchema>) => {
      const file = await fetchExport(id, { ...choice, part: 'all' });
      saveFile(exportNameOf(page.view.sessionId, choice.format), file);
    },
  });
  const trigger = (
    <Button>
      <Download size={14} /> Export
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title="Export this session"
      description="One file with its figures, flags and conversation. The HTML has no script and loads nothing."
    >
      {(close) => (
        <Form schema={choiceSchema} onSubmit={(choice) => download.mutateAsync(choice).then(close)}>
          {() => (
            <>
              <Choices label="Format" name="format" options={FORMATS} defaultValue="markdown" />
              <TextChoice page={page} />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={download.isPending}>
                  Download
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
