import { t } from '@burnwhy/messages';
import { CornerLeftUp, Maximize2, X, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { turnCount } from '../../../format/counts';
import { useShortcuts } from '../../../keyboard/use-shortcuts';
import { Button, buttonClass } from '../../../ui/button';
import { Clipped } from '../../../ui/figures';
import { Select } from '../../../ui/select';
import { PlaceLink } from '../place-link';
import { threadOptions } from '../threads';
import { usePlace } from '../use-place';
import { FEWEST_TURNS, scaled, sizeOf } from './range';
import styles from './timeline.module.css';
import type { TimelineState } from './use-timeline';

export function Toolbar({ state }: { state: TimelineState }): ReactNode {
  const { page, thread, filter } = state;
  return (
    <div className={styles.toolbar}>
      {page.view.threads.length > 1 ? (
        <ThreadPicker state={state} />
      ) : (
        <strong>{turnCount(thread.turns.length)}</strong>
      )}
      {filter && (
        <Button
          className={styles.filter}
          aria-label={t('Clear the filter: {filter}', { filter: filter.label })}
          onClick={() => state.toggleFilter(filter.id)}
        >
          <Clipped>{filter.label}</Clipped>
          <X size={13} />
        </Button>
      )}
      {thread.turns.length > FEWEST_TURNS && <Zoom state={state} />}
    </div>
  );
}

function ThreadPicker({ state: { page, thread } }: { state: TimelineState }): ReactNode {
  const [, move] = usePlace();
  const { spawnedBy } = thread;
  return (
    <>
      <Select
        aria-label={t('Thread')}
        options={threadOptions(page.view)}
        value={thread.id ?? ''}
        onChange={({ target }) => move({ thread: target.value || null, turn: null, range: null })}
      />
      {spawnedBy && spawnedBy.turn !== null && (
        <PlaceLink
          to={{ thread: spawnedBy.thread, turn: spawnedBy.turn }}
          className={buttonClass('quiet')}
        >
          <CornerLeftUp size={14} />
          {t('Spawned in turn {turn}', { turn: spawnedBy.turn })}
        </PlaceLink>
      )}
    </>
  );
}

function Zoom({ state }: { state: TimelineState }): ReactNode {
  const { thread, range, selectedIndex, zoomTo } = state;
  const count = thread.turns.length;
  const zoom = (factor: number) => () => zoomTo(scaled(range, factor, count, selectedIndex));
  const [zoomIn, zoomOut, showAll] = [zoom(1 / 2), zoom(2), zoom(count)];
  useShortcuts({ '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': showAll });

  // Not `disabled`, which would drop the focus from a button that was just pressed.
  const isWhole = sizeOf(range) >= count;
  const buttons = [
    { label: t('Zoom in'), Icon: ZoomIn, onClick: zoomIn, spent: sizeOf(range) <= FEWEST_TURNS },
    { label: t('Zoom out'), Icon: ZoomOut, onClick: zoomOut, spent: isWhole },
    { label: t('Show all turns'), Icon: Maximize2, onClick: showAll, spent: isWhole },
  ];
  return (
    <div className={styles.zoom}>
      <span className={styles.hint}>
        {isWhole
          ? t('Drag to zoom')
          : t('Turns {first}–{last}', { first: range.start + 1, last: range.end })}
      </span>
      {buttons.map(({ label, Icon, onClick, spent }) => (
        <Button
          key={label}
          variant="icon"
          aria-label={label}
          title={label}
          aria-disabled={spent}
          onClick={onClick}
        >
          <Icon size={15} />
        </Button>
      ))}
    </div>
  );
}
