import { type DescribedFlag, type ThreadView } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type Chapter, replayOf } from '@burnwhy/sessions';
import { MessagesSquare } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Card } from '../../ui/card';
import { Select } from '../../ui/select';
import { Empty } from '../../ui/states';
import { threadAt, threadOptions } from '../session/threads';
import { ChapterItem } from './chapter';
import { Paged, PREVIEW_CHARS } from './paged';
import { Reader, type TabProps, useReading } from './reading';
import { targetInReplay } from './targets';

/** A thread of no more chapters than this is shown open. */
const FEW_CHAPTERS = 3;

function flagsBeginningIn({ turns, events }: Chapter, { flags }: ThreadView): DescribedFlag[] {
  if (events.length === 0) return [];
  return flags.filter(
    ({ dismissed, turns: { first } }) => !dismissed && turns.first <= first && first <= turns.last,
  );
}

function Spine({ thread }: { thread: ThreadView }): ReactNode {
  const { selection } = useReading();
  const chapters = useMemo(() => replayOf(thread), [thread]);
  const target = targetInReplay(chapters, selection);
  if (chapters.length === 0) {
    return <Empty icon={MessagesSquare} title={t('Nothing was recorded in this conversation')} />;
  }
  return (
    <Paged
      label={t('Prompts')}
      items={chapters}
      pageSize={100}
      target={target?.chapter}
      refsOf={({ prompt }) => (prompt ? [prompt] : [])}
      maxChars={PREVIEW_CHARS}
    >
      {(chapter, texts) => (
        <ChapterItem
          key={chapter.key}
          chapter={chapter}
          flags={flagsBeginningIn(chapter, thread)}
          texts={texts}
          target={target?.chapter === chapter ? target : null}
          opensAtFirst={!target && chapters.length <= FEW_CHAPTERS}
        />
      )}
    </Paged>
  );
}

function Conversation(): ReactNode {
  const { page, selection, select } = useReading();
  const { threads } = page.view;
  const thread = threadAt(page.view, selection.thread);
  const choice = (threads.length > 1 || !thread) && (
    <Select
      aria-label={t('Thread')}
      value={selection.thread ?? ''}
      options={[
        ...threadOptions(page.view),
        ...(thread ? [] : [{ value: selection.thread ?? '', label: t('Unknown subagent') }]),
      ]}
      onChange={({ target }) => select({ thread: target.value || null, turn: null, item: null })}
    />
  );
  return (
    <Card
      title={t('Replay')}
      hint={t('Each prompt opens into the work that it led to.')}
      action={choice}
    >
      {thread ? (
        <Spine key={thread.id} thread={thread} />
      ) : (
        <Empty icon={MessagesSquare} title={t('This session has no such subagent')} />
      )}
    </Card>
  );
}

export function Replay(props: TabProps): ReactNode {
  return (
    <Reader {...props}>
      <Conversation />
    </Reader>
  );
}
