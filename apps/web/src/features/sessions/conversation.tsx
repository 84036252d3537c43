import type { SessionDetail } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Command } from '../../ui/command';
import { Failure, Loading } from '../../ui/states';
import { useSessionText } from './api';
import { ConversationEntry } from './conversation-entry';
import styles from './conversation.module.css';
import { shellWord } from './shell-word';

export function Conversation({ session }: { session: SessionDetail }): ReactNode {
  const query = useSessionText(session.id);
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = query;
  if (!data)
    return error ? <Failure error={error} retry={query.refetch} /> : <Loading height={240} />;

  const entries = data.pages.flatMap((page) => page.entries);
  if (entries.length === 0) return <NoText session={session} />;
  return (
    <section data-conversation>
      <ol aria-label={t('Conversation')} className={styles.entries}>
        {entries.map((entry) => (
          <ConversationEntry
            key={JSON.stringify([entry.record, entry.thread, entry.field])}
            entry={entry}
            session={session}
          />
        ))}
      </ol>
      {error && <p role="alert">{error.message}</p>}
      {hasNextPage && (
        <Button disabled={isFetchingNextPage} onClick={() => void fetchNextPage()}>
          {t('Show more')}
        </Button>
      )}
      <p className={styles.quiet}>
        {t('Secrets were redacted by pattern, and patterns can miss some.')}
      </p>
    </section>
  );
}

function NoText({ session: { owner, sessionId } }: { session: SessionDetail }): ReactNode {
  const share = `burnwhy share ${shellWord(sessionId)}`;
  return (
    <section>
      <h3>{t('The server has no text of this session')}</h3>
      <p className={styles.quiet}>
        {t('It was sent as metadata, or its text has since been removed.')}
      </p>
      {owner.isViewer && (
        <>
          <p>{t('On your laptop, this prints its redacted text and sends nothing:')}</p>
          <Command>{`${share} --preview`}</Command>
        </>
      )}
      <p>
        {owner.isViewer
          ? t('This shows it here, to the whole team:')
          : t('Its owner can run this to show it here, to the whole team:')}
      </p>
      <Command>{share}</Command>
    </section>
  );
}
