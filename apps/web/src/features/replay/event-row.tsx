import type { SessionEvent } from '@burnwhy/contract';
import { headlineOf, inert } from '@burnwhy/sessions';
import {
  Brain,
  CloudOff,
  FoldVertical,
  type LucideIcon,
  MessageSquareText,
  ScrollText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type TextRef, textRefsOf, type Texts } from '../session/use-texts';
import { CallRow } from './call-row';
import { Row } from './row';
import styles from './row.module.css';
import { Words } from './words';

const ICONS: Record<Exclude<SessionEvent['kind'], 'call'>, LucideIcon> = {
  prompt: ScrollText,
  reply: MessageSquareText,
  thinking: Brain,
  compaction: FoldVertical,
  'api-error': CloudOff,
};

/** The texts that a closed row shows. Of results, that is only a failure's. */
export function rowRefsOf(event: SessionEvent): TextRef[] {
  return event.kind === 'call' && !event.failed ? [event] : textRefsOf([event]);
}

interface EventRowProps {
  event: SessionEvent;
  texts: Texts;
  isTarget: boolean;
}

export function EventRow({ event, texts, isTarget }: EventRowProps): ReactNode {
  if (event.kind === 'call') return <CallRow call={event} texts={texts} isTarget={isTarget} />;
  const start = texts.of(event);
  const row = { event, isTarget, icon: ICONS[event.kind] };
  const words = start && <Words of={event} start={start} look="prose" />;

  if (event.kind === 'reply' && words) {
    return <Row {...row} title={<div className={styles.reply}>{words}</div>} />;
  }
  if (event.kind === 'api-error') {
    return (
      <Row {...row} tone="bad" title={headlineOf(event)} details={words}>
        {start && <p className={styles.excerpt}>{inert(start.text)}</p>}
      </Row>
    );
  }
  return <Row {...row} tone="quiet" title={headlineOf(event)} details={words} />;
}
