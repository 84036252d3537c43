import { t } from '@burnwhy/messages';
import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useState,
} from 'react';
import styles from './split.module.css';

const STORAGE_KEY = 'burnwhy-panel-width';
const [NARROWEST, USUAL, WIDEST] = [300, 380, 720];
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: 24,
  ArrowRight: -24,
  Home: -WIDEST,
  End: WIDEST,
};

function bounded(width: number): number {
  return Math.round(Math.max(NARROWEST, Math.min(width, WIDEST)));
}

/** Content beside a panel, whose width the person sets and the browser remembers. */
export function Split({ side, children }: { side: ReactNode; children: ReactNode }): ReactNode {
  const [width, setWidth] = useState(() =>
    bounded(Number(localStorage.getItem(STORAGE_KEY)) || USUAL),
  );

  function resize(next: number): void {
    setWidth(bounded(next));
    localStorage.setItem(STORAGE_KEY, String(bounded(next)));
  }

  function drag({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const edge = currentTarget.parentElement?.getBoundingClientRect().right ?? 0;
    resize(edge - clientX - currentTarget.clientWidth / 2);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    resize(width + step);
  }

  return (
    <div className={styles.split} style={{ '--side': `${width}px` } as CSSProperties}>
      <div className={styles.content}>{children}</div>
      <div
        role="separator"
        tabIndex={0}
        aria-label={t('Width of the panel')}
        aria-orientation="vertical"
        aria-valuemin={NARROWEST}
        aria-valuemax={WIDEST}
        aria-valuenow={width}
        className={styles.handle}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
        onDoubleClick={() => resize(USUAL)}
        onKeyDown={onKeyDown}
      />
      {side}
    </div>
  );
}
