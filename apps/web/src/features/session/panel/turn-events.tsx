import type { CallEvent, SessionEvent, Turn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { headlineOf, readablePrompt, threadName } from '@burnwhy/sessions';
import { ArrowRight, GitFork } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { turnCount } from '../../../format/counts';
import { formatCompact, formatUsd } from '../../../format/numbers';
import { Button } from '../../../ui/button';
import { Clipped, Swatch } from '../../../ui/figures';
import { Notice } from '../../../ui/notice';
import { NoText } from '../no-text';
import { PlaceLink } from '../place-link';
import { subagentsOf } from '../threads';
import { isFailure, isTyped } from '../timeline/marks';
import { CAUSE_COLORS } from '../timeline/palette';
import type { TimelineState } from '../timeline/use-timeline';
import { textRefsOf, type Texts, useTexts } from '../use-texts';
import { Call } from './call';
import styles from './events.module.css';
import { Excerpt, EXCERPT_CHARS } from './excerpt';
import panel from './panel.module.css';

/** Texts come for this many turns at once, so that most steps need no request. */
const TURNS_TOGETHER = 8;
const FIRST_EVENTS = 30;

function colorOf(event: Exclude<SessionEvent, CallEvent>): string {
  if (isFailure(event)) return 'var(--bad)';
  if (isTyped(event)) return CAUSE_COLORS.prompts;
  if (event.kind === 'compaction') return CAUSE_COLORS.summary;
  return event.kind === 'prompt' ? CAUSE_COLORS.startup : CAUSE_COLORS.output;
}

export function TurnEvents({ turn, state }: { turn: Turn; state: TimelineState }): ReactNode {
  const { id, page, thread, palette, selectedIndex } = state;
  const [showsAll, setShowsAll] = useState(false);
  const eventsIn = (one: Turn): SessionEvent[] =>
    showsAll && one === turn ? one.events : one.events.slice(0, FIRST_EVENTS);
  const first = Math.floor((selectedIndex ?? 0) / TURNS_TOGETHER) * TURNS_TOGETHER;
  const nearby = thread.turns.slice(first, first + TURNS_TOGETHER).flatMap(eventsIn);
  const texts = useTexts(id, textRefsOf(nearby), EXCERPT_CHARS);

  const events = eventsIn(turn);
  const hidden = turn.events.length - events.length;
  return (
    <section>
      <div className={styles.title}>
        <h3>{t('What happened')}</h3>
        <PlaceLink to={{ view: 'replay', thread: thread.id, turn: turn.number }}>
          {t('Read in the replay')} <ArrowRight size={12} />
        </PlaceLink>
      </div>
      {events.some(({ abandoned }) => abandoned) && (
        <p className={panel.quiet}>{t('This was later rewound, and paid for all the same.')}</p>
      )}
      {events.length === 0 && (
        <p className={panel.quiet}>{t('Only the request itself is recorded.')}</p>
      )}
      {texts.error && <Notice tone="error">{texts.error.message}</Notice>}
      <ol className={styles.events}>
        {events.map((event) => (
          <li key={event.key}>
            {event.kind === 'call' ? (
              <Call id={id} call={event} texts={texts} color={palette.toolColor(event.tool)} />
            ) : (
              <Message id={id} event={event} texts={texts} />
            )}
          </li>
        ))}
      </ol>
      {hidden > 0 && (
        <Button onClick={() => setShowsAll(true)}>
          {t('Show {count, plural, one {# more event} other {# more events}}', { count: hidden })}
        </Button>
      )}
      <Spawned turn={turn} state={state} />
      <NoText page={page} />
    </section>
  );
}

interface MessageProps {
  id: string;
  event: Exclude<SessionEvent, CallEvent>;
  texts: Texts;
}

function Message({ id, event, texts }: MessageProps): ReactNode {
  const tokensBefore = event.kind === 'compaction' ? event.tokensBefore : null;
  return (
    <>
      <div className={styles.head}>
        <Swatch color={colorOf(event)} />
        <strong>{headlineOf(event)}</strong>
        {tokensBefore !== null && (
          <small>{t('From {amount} tokens', { amount: formatCompact(tokensBefore) })}</small>
        )}
      </div>
      <Excerpt
        id={id}
        of={event}
        texts={texts}
        kind={event.kind === 'thinking' ? 'thinking' : 'prose'}
        format={event.kind === 'prompt' ? readablePrompt : undefined}
      />
    </>
  );
}

function Spawned({ turn, state }: { turn: Turn; state: TimelineState }): ReactNode {
  const { view } = state.page;
  return subagentsOf(view, state.thread.id)
    .filter(({ spawnedBy }) => spawnedBy?.turn === turn.number)
    .map(({ id, turns, total }) => (
      <PlaceLink key={id} to={{ thread: id }} className={styles.spawned}>
        <GitFork size={14} />
        <Clipped>{threadName(view, id)}</Clipped>
        <small>
          {turnCount(turns.length)} · {formatUsd(total.usd)}
        </small>
      </PlaceLink>
    ));
}
