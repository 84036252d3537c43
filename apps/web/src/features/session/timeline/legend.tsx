import { t } from '@burnwhy/messages';
import { type ReactNode, useMemo } from 'react';
import { Clipped, Swatch } from '../../../ui/figures';
import styles from './timeline.module.css';
import type { TimelineState } from './use-timeline';

export function Legend({ state }: { state: TimelineState }): ReactNode {
  const { thread, palette, filter } = state;
  const held = useMemo(
    () => new Set(thread.turns.flatMap(({ context }) => context.map((part) => palette.idOf(part)))),
    [thread, palette],
  );
  if (held.size === 0) return null;
  return (
    <div
      role="group"
      aria-label={t('Show only this part of the context')}
      className={styles.legend}
    >
      {palette.series
        .filter(({ id }) => held.has(id))
        .map(({ id, label, color }) => (
          <button
            key={id}
            type="button"
            aria-pressed={filter?.id === id}
            onClick={() => state.toggleFilter(id)}
          >
            <Swatch color={color} />
            <Clipped>{label}</Clipped>
          </button>
        ))}
      {thread.turns[0]?.inherited && (
        <p>{t('Hatched turns were copied, and are billed at their origin.')}</p>
      )}
    </div>
  );
}
