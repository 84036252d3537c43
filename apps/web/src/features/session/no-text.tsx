import type { SessionPage } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Command } from '../../ui/command';
import { shellWord } from '../sessions/shell-word';
import styles from './no-text.module.css';

/** Says why there are no words to read, and where they are. It shows nothing if there are some. */
export function NoText({ page }: { page: SessionPage }): ReactNode {
  const { hasText, sharing, view } = page;
  if (hasText || !sharing) return null;
  const session = shellWord(view.sessionId);
  return (
    <div role="note" className={styles.noText}>
      <p>
        <strong>{t('The server has no text of this session.')}</strong>{' '}
        {sharing.owner.isViewer
          ? t('On your laptop, this opens the same page with every word, and uploads nothing:')
          : t('Its owner can run this to show its redacted text here:')}
      </p>
      <Command>
        {sharing.owner.isViewer ? `burnwhy open ${session}` : `burnwhy share ${session}`}
      </Command>
    </div>
  );
}
