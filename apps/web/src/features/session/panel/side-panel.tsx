import { t } from '@burnwhy/messages';
import { type ReactNode, useEffect, useRef } from 'react';
import type { TimelineState } from '../timeline/use-timeline';
import styles from './panel.module.css';
import { SessionOverview } from './session-overview';
import { TurnDetails } from './turn-details';

/** The selected turn, and otherwise the session as a whole. */
export function SidePanel({ state }: { state: TimelineState }): ReactNode {
  const { id, page, palette, thread, selected } = state;
  const panel = useRef<HTMLElement>(null);
  const hadFocus = useRef(false);

  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    // What had the focus may have left with the panel's last content.
    if (hadFocus.current && document.activeElement === document.body) {
      panel.current?.focus({ preventScroll: true });
    }
  }, [thread.id, selected?.number]);

  return (
    <aside
      ref={panel}
      tabIndex={0}
      aria-label={selected ? t('Selected turn') : t('Session overview')}
      data-sheet={selected ? '' : undefined}
      className={styles.panel}
      onFocus={() => (hadFocus.current = true)}
      onBlur={({ relatedTarget }) => (hadFocus.current &&= relatedTarget === null)}
    >
      {selected ? (
        <TurnDetails turn={selected} state={state} />
      ) : (
        <SessionOverview id={id} page={page} palette={palette} />
      )}
    </aside>
  );
}
