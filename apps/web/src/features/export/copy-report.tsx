import { t } from '@burnwhy/messages';
import { exportNameOf } from '@burnwhy/sessions/export-choices';
import { useMutation } from '@tanstack/react-query';
import { Check, ClipboardCopy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { fetchExport } from './api';
import styles from './export.module.css';
import { saveFile } from './save-file';

async function copyReport(id: string, sessionId: string): Promise<string> {
  const report = fetchExport(id, { format: 'markdown', text: 'none', part: 'summary' });
  try {
    // Safari allows a write only during the click, so it is given the text as a promise.
    const text = report.then((blob) => new Blob([blob], { type: 'text/plain' }));
    // The report's failure is thrown below, even where nothing has read this promise.
    text.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    return t('Copied as Markdown.');
  } catch {
    // A page served over plain HTTP from another host has no clipboard.
    saveFile(exportNameOf(sessionId, 'markdown'), await report);
    return t('The clipboard is not available, so the report was saved as a file.');
  }
}

/** Figures, flags and causes for an issue or a chat, without a word of the conversation. */
export function CopyReport({ id, sessionId }: { id: string; sessionId: string }): ReactNode {
  const { mutate, reset, data, error } = useMutation({
    mutationFn: () => copyReport(id, sessionId),
  });
  return (
    <span className={styles.copy}>
      <Button onClick={() => mutate()} onBlur={reset} onPointerLeave={() => data && reset()}>
        {data ? <Check size={14} /> : <ClipboardCopy size={14} />} {t('Copy report')}
      </Button>
      <span role="status">{error?.message ?? data}</span>
    </span>
  );
}
