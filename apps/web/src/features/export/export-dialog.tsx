import { t } from '@burnwhy/messages';
import { exportNameOf, EXPORT_FORMATS, TEXT_AMOUNTS } from '@burnwhy/sessions/export-choices';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { isLocalViewer } from '../../api/local-viewer';
import { rich } from '../../language/rich';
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
    label: t('Redacted'),
    hint: t('Known kinds of secret are removed. Read it before you publish it.'),
  },
  none: { label: t('No text'), hint: t('Figures, flags and the outline of the conversation.') },
};

const LOCAL_TEXTS = {
  ...SERVER_TEXTS,
  full: { label: t('Everything'), hint: t('Every word, with any secrets and absolute paths.') },
};

function TextChoice({ page }: Pick<TabProps, 'page'>): ReactNode {
  if (page.hasText) {
    const options = isLocalViewer() ? LOCAL_TEXTS : SERVER_TEXTS;
    return <Choices label={t('Text')} name="text" options={options} defaultValue="redacted" />;
  }
  return (
    <Notice tone="info">
      {rich(
        'The server has no text of this session, so the file holds its outline. On the laptop where it ran, <code>burnwhy export {session}</code> includes the text.',
        { session: shellWord(page.view.sessionId) },
      )}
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
      <Download size={14} /> {t('Export')}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={t('Export this session')}
      description={t(
        'One file with its figures, flags and conversation. The HTML has no script and loads nothing.',
      )}
    >
      {(close) => (
        <Form schema={choiceSchema} onSubmit={(choice) => download.mutateAsync(choice).then(close)}>
          {() => (
            <>
              <Choices
                label={t('Format')}
                name="format"
                options={FORMATS}
                defaultValue="markdown"
              />
              <TextChoice page={page} />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={download.isPending}>
                  {t('Download')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
