import type { SpendSummary } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatPeriod } from '../../format/dates';
import { cacheHitRate, changeInPoints, changeOf } from '../../format/metrics';
import { formatCount, formatPercent, formatUsd } from '../../format/numbers';
import { Cost, Delta } from '../../ui/figures';
import { Stat, Stats } from '../../ui/stats';
import { useScope } from '../../view/use-view';

const COUNTS = [
  { key: 'sessions', label: 'Sessions', explanation: 'Conversations, with their subagents' },
  { key: 'people', label: 'People', explanation: 'People who had a session' },
  { key: 'requests', label: 'Requests', explanation: 'Billed calls to a model, each counted once' },
] as const;

export function Totals({ summary: { current, previous } }: { summary: SpendSummary }): ReactNode {
  const { today } = useTeam().status;
  const { comparable } = useScope();
  const hitRate = cacheHitRate(current);
  return (
    <Stats>
      <Stat
        label="Spend"
        explanation="The cost of all usage that has a price"
        value={<Cost {...current} />}
      >
        {comparable ? (
          <>
            <Delta change={changeOf(current.usd, previous.usd)} good="down" />
            vs {formatUsd(previous.usd).toLowerCase()} in {formatPeriod(previous, today)}
          </>
        ) : (
          'in all history'
        )}
      </Stat>
      {COUNTS.map(({ key, label, explanation }) => (
        <Stat key={key} label={label} explanation={explanation} value={formatCount(current[key])}>
          {comparable && (
            <>
              <Delta change={changeOf(current[key], previous[key])} />
              vs {formatCount(previous[key])}
            </>
          )}
        </Stat>
      ))}
      <Stat
        label="Cache hit rate"
        explanation="Tokens read from the cache, out of all sent. Cache writes count as misses."
        value={formatPercent(hitRate)}
      >
        {comparable && <Delta change={changeInPoints(hitRate, cacheHitRate(previous))} good="up" />}
        writes counted
      </Stat>
    </Stats>
  );
}
