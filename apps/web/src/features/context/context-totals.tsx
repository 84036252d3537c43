import { type ContextTrend, periodBefore } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { tokenCount } from '../../format/counts';
import { changeInPoints, changeOf, versus } from '../../format/metrics';
import { formatCompact, formatPercent, formatUsd, UNKNOWN } from '../../format/numbers';
import { useIsUnpriced } from '../../report/use-is-unpriced';
import { Cost, Delta } from '../../ui/figures';
import { Stat, Stats } from '../../ui/stats';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';

const SIZES = [
  {
    measure: 'startup',
    statistic: 'median',
    label: t('Median startup context'),
    explanation: t('Tokens in a session’s first request. Every later request carries them too.'),
    behind: { cause: 'startup' },
  },
  {
    measure: 'peak',
    statistic: 'median',
    label: t('Median peak'),
    explanation: t('Tokens in a session’s largest request'),
    behind: { sort: 'context' },
  },
  {
    measure: 'peak',
    statistic: 'p90',
    label: t('90th percentile peak'),
    explanation: t('One session in ten goes above this many tokens'),
    behind: { sort: 'context' },
  },
] as const;

export function ContextTotals({ sizes }: { sizes: ContextTrend['overall'] }): ReactNode {
  const { filters, period, comparable } = useScope();
  const isUnpriced = useIsUnpriced();
  const earlier = useQuery({
    ...queries.contextTrend({ ...filters, ...periodBefore(period) }),
    enabled: comparable,
  }).data?.overall;
  const cache = useQuery(queries.cache(filters)).data;
  return (
    <Stats>
      {SIZES.map(({ measure, statistic, behind, ...stat }) => {
        const tokens = sizes[measure]?.[statistic] ?? null;
        const before = comparable ? earlier?.[measure]?.[statistic] : undefined;
        const value = <SessionsLink change={behind}>{formatCompact(tokens)}</SessionsLink>;
        return (
          <Stat key={stat.label} {...stat} value={value}>
            {before === undefined ? (
              t('tokens')
            ) : (
              <>
                <Delta change={changeOf(tokens, before)} good="down" />
                {versus(tokenCount(before))}
              </>
            )}
          </Stat>
        );
      })}
      <Stat
        label={t('Cache hit rate')}
        explanation={t(
          'Tokens read from the cache, out of all sent. Cache writes count as misses.',
        )}
        value={formatPercent(cache?.overall.hitRate ?? null)}
      >
        {comparable && cache && (
          <Delta change={changeInPoints(cache.overall.hitRate, cache.previous.hitRate)} good="up" />
        )}
        {t('writes counted')}
      </Stat>
      <Stat
        label={t('Rebuild cost')}
        explanation={t('The surcharge on context that had been cached, and missed the cache')}
        value={
          cache && !isUnpriced ? (
            <SessionsLink change={{ cause: 'cache-rebuild' }}>
              <Cost usd={cache.overall.rebuildUsd} />
            </SessionsLink>
          ) : (
            UNKNOWN
          )
        }
      >
        {comparable && cache && !isUnpriced && (
          <>
            <Delta
              change={changeOf(cache.overall.rebuildUsd, cache.previous.rebuildUsd)}
              good="down"
            />
            {versus(formatUsd(cache.previous.rebuildUsd))}
          </>
        )}
      </Stat>
    </Stats>
  );
}
