import type { SessionNotes } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Pin } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { searchHref } from '../search/links';
import { useChangeNotes } from './api';
import { NotesDialog } from './notes-dialog';
import styles from './notes.module.css';

/** Stands after a session's title, for its owner. */
export function NotesControls({ id, notes }: { id: string; notes: SessionNotes }): ReactNode {
  const change = useChangeNotes(id);
  const { pinned, tags } = notes;
  return (
    <>
      <Button
        variant="icon"
        aria-label={t('Pin')}
        aria-pressed={pinned}
        title={t('Pin')}
        onClick={() => change.mutate({ pinned: !pinned })}
      >
        <Pin size={15} className={pinned ? styles.pin : undefined} />
      </Button>
      <NotesDialog id={id} notes={notes} />
      {tags.map((tag) => (
        <Link key={tag} href={searchHref(`tag:${tag}`)} prefetch={false} className={styles.tag}>
          {tag}
        </Link>
      ))}
      {change.error && <Notice tone="error">{change.error.message}</Notice>}
    </>
  );
}

export function Note({ children }: { children: string }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
