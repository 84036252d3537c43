import type { SessionLabels } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notes.module.css';

const TAGS_SHOWN = 3;

/** What stands after a session's title in a list. */
export function Labels({ pinned, tags }: Omit<SessionLabels, 'name'>): ReactNode {
  const hidden = tags.slice(TAGS_SHOWN);
  return (
    <>
      {pinned && <Pin size={12} role="img" aria-label={t('Pinned')} className={styles.pin} />}
      {tags.slice(0, TAGS_SHOWN).map((tag) => (
        <span key={tag} className={styles.tag}>
          {tag}
        </span>
      ))}
      {hidden.length > 0 && (
        <span className={styles.tag} title={hidden.join(', ')}>
          +{hidden.length}
        </span>
      )}
    </>
  );
}
