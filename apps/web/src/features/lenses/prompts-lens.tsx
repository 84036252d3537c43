import type { PromptEvent, SessionView, TextPart } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type Chapter, headlineOf, promptsLens, answersOf } from '@burnwhy/sessions';
import { MessageSquareText } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useMemo } from 'react';
import { ROW_STOP } from '../../keyboard/rows';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/states';
import { ChapterFigures } from '../replay/chapter-figures';
import { Paged, PREVIEW_CHARS } from '../replay/paged';
import { Reader, type TabProps, useReading } from '../replay/reading';
import { targetIn } from '../replay/targets';
import { TurnLink } from '../replay/turn-link';
import { useReveal } from '../replay/use-disclosure';
import { Words } from '../replay/words';
import { sessionHref } from '../session/links';
import styles from './lenses.module.css';

interface Asked extends PromptEvent {
  chapter: Chapter;
}

function askedIn(view: SessionView): Asked[] {
  const chapters = new Map(view.threads.flatMap(answersOf).map((one) => [one.prompt, one]));
  return promptsLens(view).flatMap((prompt) => {
    const chapter = chapters.get(prompt);
    return chapter ? { ...prompt, chapter } : [];
  });
}

interface PromptProps {
  prompt: Asked;
  start: TextPart | undefined;
  isTarget: boolean;
}

function Prompt({ prompt, start, isTarget }: PromptProps): ReactNode {
  const { key, thread, turn, chapter } = prompt;
  const ref = useReveal<HTMLLIElement>(isTarget);
  const inReplay = sessionHref(useReading().id, { view: 'replay', thread, turn });
  return (
    <li ref={ref} className={styles.prompt} data-marked={isTarget || undefined}>
      <div className={styles.promptTop}>
        <ChapterFigures chapter={chapter} />
        <Link {...ROW_STOP} href={`${inReplay}&item=${encodeURIComponent(key)}`} prefetch={false}>
          {t('Replay')}
        </Link>
        <TurnLink thread={thread} turn={turn} />
      </div>
      {start ? <Words of={prompt} start={start} look="prompt" /> : <p>{headlineOf(prompt)}</p>}
    </li>
  );
}

function Prompts(): ReactNode {
  const { page, selection } = useReading();
  const prompts = useMemo(() => askedIn(page.view), [page.view]);
  const target = targetIn(prompts, selection);
  if (prompts.length === 0) {
    return <Empty icon={MessageSquareText} title={t('No person wrote a prompt in this session')} />;
  }
  return (
    <Paged
      label={t('Prompts')}
      items={prompts}
      target={target}
      refsOf={(prompt) => [prompt]}
      maxChars={PREVIEW_CHARS}
    >
      {(prompt, texts) => (
        <Prompt
          key={`${prompt.thread} ${prompt.key}`}
          prompt={prompt}
          start={texts.of(prompt)}
          isTarget={prompt === target}
        />
      )}
    </Paged>
  );
}

export function PromptsLens(props: TabProps): ReactNode {
  return (
    <Reader {...props}>
      <Card
        flush
        title={t('Prompts')}
        hint={t('What was asked, and what each answer cost before subagents.')}
      >
        <Prompts />
      </Card>
    </Reader>
  );
}
