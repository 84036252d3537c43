import type { SpendSummary } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatPeriod } from '../../format/dates';
import { cacheHitRate, changeInPoints, changeOf, versus, versusUsd } from '../../format/metrics';
import { formatCount, formatPercent } from '../../format/numbers';
import { Cost, Delta } from '../../ui/figures';
import { Stat, Stats } from '../../ui/stats';
import { useScope } from '../../view/use-view';

const COUNTS = [
  { key: 'sessions', label: t('Sessions'), explanation: t('Conversations, with their subagents') },
  { key: 'people', label: t('People'), explanation: t('People who had a session') },
  {
    key: 'requests',
    label: t('Requests'),
    explanation: t('Billed calls to a model, each counted once'),
  },
] as const;

export function Totals({ summary: { current, previous } }: { summary: SpendSummary }): ReactNode {
  const { today } = useTeam().status;
  const { comparable } = useScope();
  const hitRate = cacheHitRate(current);
  return (
    <Stats>
      <Stat
        label={t('Spend')}
        explanation={t('The cost of all usage that has a price')}
        value={<Cost {...current} />}
      >
        {comparable ? (
          <>
            <Delta change={changeOf(current.usd, previous.usd)} good="down" />
            {t('{comparison} in {period}', {
              comparison: versusUsd(previous.usd),
              period: formatPeriod(previous, today),
            })}
          </>
        ) : (
          t('in all history')
        )}
      </Stat>
      {COUNTS.map(({ key, label, explanation }) => (
        <Stat key={key} label={label} explanation={explanation} value={formatCount(current[key])}>
          {comparable && (
            <>
              <Delta change={changeOf(current[key], previous[key])} />
              {versus(formatCount(previous[key]))}
            </>
          )}
        </Stat>
      ))}
      <Stat
        label={t('Cache hit rate')}
        explanation={t(
          'Tokens read from the cache, out of all sent. Cache writes count as misses.',
        )}
        value={formatPercent(hitRate)}
      >
        {comparable && <Delta change={changeInPoints(hitRate, cacheHitRate(previous))} good="up" />}
        {t('writes counted')}
      </Stat>
    </Stats>
  );
}
