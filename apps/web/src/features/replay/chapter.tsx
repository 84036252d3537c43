import { t } from '@burnwhy/messages';
import { type Chapter, headlineOf, oneLine, readablePrompt } from '@burnwhy/sessions';
import type { DescribedFlag } from '@burnwhy/contract';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ROW_STOP } from '../../keyboard/rows';
import { FlagIcon } from '../flags/flag-icon';
import { sessionHref } from '../session/links';
import type { Texts } from '../session/use-texts';
import { ChapterFigures } from './chapter-figures';
import styles from './chapter.module.css';
import { EventRow, rowRefsOf } from './event-row';
import { Paged, PREVIEW_CHARS } from './paged';
import { useReading } from './reading';
import type { ReplayTarget } from './targets';
import { TurnLink } from './turn-link';
import { useDisclosure, useReveal } from './use-disclosure';
import { Words } from './words';

const GLANCE_CHARS = 400;

function Prompt({
  chapter,
  texts,
  open,
}: Pick<ChapterProps, 'chapter' | 'texts'> & { open: boolean }): ReactNode {
  const { prompt } = chapter;
  const start = prompt && texts.of(prompt);
  if (!start) {
    return <p className={styles.unsaid}>{prompt ? headlineOf(prompt) : t('Without a prompt')}</p>;
  }
  if (open) return <Words of={prompt} start={start} look="prompt" />;
  return <p className={styles.glance}>{oneLine(readablePrompt(start.text), GLANCE_CHARS)}</p>;
}

function Flags({ flags }: { flags: DescribedFlag[] }): ReactNode {
  const { id } = useReading();
  if (flags.length === 0) return null;
  return (
    <div className={styles.flags}>
      {flags.map(({ key, kind, severity, title, summary, thread, turns }) => (
        <Link
          key={key}
          href={sessionHref(id, { view: 'replay', thread, turn: turns.first })}
          title={summary}
          prefetch={false}
          scroll={false}
        >
          <FlagIcon kind={kind} severity={severity} />
          {title}
        </Link>
      ))}
    </div>
  );
}

interface ChapterProps {
  chapter: Chapter;
  /** Those that begin in it. */
  flags: DescribedFlag[];
  texts: Texts;
  /** Null unless the address points into this chapter. */
  target: ReplayTarget | null;
  opensAtFirst: boolean;
}

/** A prompt on the spine, which opens into the work that it led to. */
export function ChapterItem(props: ChapterProps): ReactNode {
  const { chapter, flags, texts, target, opensAtFirst } = props;
  const { key, turns, events, abandoned, inherited } = chapter;
  const { selection, select } = useReading();
  const isAside = abandoned || inherited;
  const [open, setOpen] = useDisclosure(target !== null, opensAtFirst && !isAside);
  const ref = useReveal<HTMLLIElement>(target?.event === null);

  function toggle(): void {
    setOpen(!open);
    if (!open) select({ turn: turns.first, item: key });
    else if (target) select({ turn: null, item: null });
  }

  return (
    <li ref={ref} className={styles.chapter} data-open={open} data-aside={isAside || undefined}>
      <div className={styles.heading}>
        <div className={styles.top}>
          <button {...ROW_STOP} type="button" aria-expanded={open} onClick={toggle}>
            <span className={styles.knot}>
              <ChevronRight size={13} strokeWidth={2.5} />
            </span>
            <ChapterFigures chapter={chapter} />
          </button>
          <TurnLink thread={selection.thread} turn={turns.first} />
        </div>
        <Prompt chapter={chapter} texts={texts} open={open} />
        <Flags flags={flags} />
      </div>
      {open && events.length > 0 && (
        <div className={styles.work}>
          <Paged
            label={t('What the agent did')}
            items={events}
            target={events.find((event) => event === target?.event)}
            refsOf={rowRefsOf}
            maxChars={PREVIEW_CHARS}
          >
            {(event, words) => (
              <EventRow
                key={event.key}
                event={event}
                texts={words}
                isTarget={event === target?.event}
              />
            )}
          </Paged>
        </div>
      )}
    </li>
  );
}
