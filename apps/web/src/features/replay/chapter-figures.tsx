import { counted } from '@burnwhy/contract';
import type { Chapter } from '@burnwhy/sessions';
import type { ReactNode } from 'react';
import { formatUsd } from '../../format/numbers';
import { formatClock } from '../../format/times';
import { useReading } from './reading';
import styles from './chapter.module.css';

/** When a chapter began, and how much work it was. */
export function ChapterFigures({ chapter }: { chapter: Chapter }): ReactNode {
  const { at, turns, usd, events, abandoned, inherited } = chapter;
  const calls = events.filter((event) => event.kind === 'call');
  const failures = calls.filter(({ failed }) => failed).length;
  return (
    <span className={styles.figures}>
      <span>{formatClock(at, useReading().page.timeZone)}</span>
      {abandoned && <span className={styles.badge}>Abandoned branch</span>}
      {inherited && <span className={styles.badge}>Inherited</span>}
      <span>{events.length > 0 ? counted(turns.last - turns.first + 1, 'turn') : 'No answer'}</span>
      {calls.length > 0 && <span>{counted(calls.length, 'call')}</span>}
      {failures > 0 && <span className={styles.failures}>{counted(failures, 'failure')}</span>}
      {usd !== null && <strong>{formatUsd(usd)}</strong>}
    </span>
  );
}
