import type { SessionEvent } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { EventRow, rowRefsOf } from '../replay/event-row';
import { Paged, PREVIEW_CHARS } from '../replay/paged';
import { useReading } from '../replay/reading';
import { targetIn } from '../replay/targets';

export function EventList({ label, events }: { label: string; events: SessionEvent[] }): ReactNode {
  const target = targetIn(events, useReading().selection);
  return (
    <Paged label={label} items={events} target={target} refsOf={rowRefsOf} maxChars={PREVIEW_CHARS}>
      {(event, texts) => (
        <EventRow
          key={`${event.thread} ${event.key}`}
          event={event}
          texts={texts}
          isTarget={event === target}
        />
      )}
    </Paged>
  );
}
