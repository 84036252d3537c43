import { groupBy, type ThreadView, type Turn } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { failureCount } from '../../../format/counts';
import { formatCompact, formatUsdEach } from '../../../format/numbers';
import { callsOf, contextSize, notableRebuild, spans } from '../threads';
import styles from './chart.module.css';
import { isFailure, isTyped } from './marks';
import type { Spot } from './use-pointer';

/** What happened in a turn, in words that need no text. */
function happeningsIn(turn: Turn, { flags }: ThreadView): string[] {
  const { events } = turn;
  const failures = events.filter(isFailure).length;
  const calls = Array.from(
    groupBy(callsOf(turn), ({ tool }) => tool),
    ([tool, { length }]) => (length > 1 ? `${tool} ×${length}` : tool),
  );
  return [
    events.some(isTyped) && t('Prompt'),
    events.some(({ kind }) => kind === 'compaction') && t('Compaction'),
    notableRebuild(turn) !== null && t('Cache rebuild'),
    ...calls,
    failures > 0 && failureCount(failures),
    ...flags.filter((flag) => spans(flag, turn) && !flag.dismissed).map(({ title }) => title),
  ].filter((happening) => happening !== false);
}

/** For a screen reader. */
export function describeTurn(turn: Turn, thread: ThreadView): string {
  const size = contextSize(turn);
  return [
    t('Turn {turn}', { turn: turn.number }),
    ...happeningsIn(turn, thread),
    ...(size === null ? [] : [t('{amount} tokens of context', { amount: formatCompact(size) })]),
    ...(turn.usd === null ? [] : [formatUsdEach(turn.usd)]),
  ].join(', ');
}

interface TurnTipProps {
  turn: Turn;
  thread: ThreadView;
  at: Spot;
  /** The plot's. The tip keeps to the side of the pointer that has more room. */
  width: number;
}

export function TurnTip({ turn, thread, at: { x, y }, width }: TurnTipProps): ReactNode {
  const side = x < width / 2 ? { left: x + 16 } : { right: width - x + 16 };
  const figures = {
    [t('Context')]: formatCompact(contextSize(turn)),
    [t('Output')]: formatCompact(turn.usage?.output ?? null),
    [t('Cost')]: turn.inherited ? t('Inherited') : formatUsdEach(turn.usd),
  };
  return (
    <div aria-hidden className={styles.tip} style={{ ...side, top: Math.max(0, y - 40) }}>
      <strong>{t('Turn {turn}', { turn: turn.number })}</strong>
      <p>{happeningsIn(turn, thread).join(' · ')}</p>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          {label}
          <span>{value}</span>
        </div>
      ))}
    </div>
  );
}
