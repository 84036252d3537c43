import { t } from '@burnwhy/messages';
import type { Chapter } from '@burnwhy/sessions';
import type { ReactNode } from 'react';
import { callCount, failureCount, turnCount } from '../../format/counts';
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
      {abandoned && <span className={styles.badge}>{t('Abandoned branch')}</span>}
      {inherited && <span className={styles.badge}>{t('Inherited')}</span>}
      <span>{events.length > 0 ? turnCount(turns.last - turns.first + 1) : t('No answer')}</span>
      {calls.length > 0 && <span>{callCount(calls.length)}</span>}
      {failures > 0 && <span className={styles.failures}>{failureCount(failures)}</span>}
      {usd !== null && <strong>{formatUsd(usd)}</strong>}
    </span>
  );
}
