import { type CacheReport, lengthOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { TrendChart } from '../../charts/trend-chart';
import { tokenCount } from '../../format/counts';
import { changeOf } from '../../format/metrics';
import { formatPercent, formatUsd, formatUsdTick } from '../../format/numbers';
import { causeTitle } from '../../identity/names';
import { Card } from '../../ui/card';
import { Cost, Delta } from '../../ui/figures';
import { Empty, Loaded } from '../../ui/states';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import styles from './context.module.css';

const TOKENS = [
  ['cacheRead', t('Read from the cache')],
  ['cacheWrite', t('Written to the cache')],
  ['input', t('Sent uncached')],
] as const;

export function HitRateCard(): ReactNode {
  const query = useQuery(queries.cache(useScope().filters));
  return (
    <Card
      title={t('Cache hit rate')}
      hint={t('The share of context read from the cache. A write counts as a miss.')}
    >
      <Loaded query={query} height={260}>
        {({ overall, buckets }) =>
          overall.hitRate === null ? (
            <Empty title={t('No cache use was recorded in this period')} />
          ) : (
            <>
              <TrendChart
                label={t('Cache hit rate over time')}
                shape="line"
                points={buckets.map((bucket) => ({ ...bucket, values: [bucket.hitRate] }))}
                series={[{ label: t('Hit rate'), color: 'var(--series-3)' }]}
                format={formatPercent}
                formatTick={(share) => `${Math.round(share * 100)}%`}
                minHeight={170}
              />
              <ul className={styles.lines}>
                {TOKENS.map(([key, label]) => (
                  <li key={key}>
                    <span>{label}</span>
                    <strong>{tokenCount(overall[key])}</strong>
                  </li>
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

export function RebuildsCard(): ReactNode {
  const query = useQuery(queries.cache(useScope().filters));
  return (
    <Card
      title={t('Cache rebuilds')}
      hint={t('The extra paid when a context had to be cached again. Bars are daily averages.')}
    >
      <Loaded query={query} height={260}>
        {({ overall, buckets, rebuilds }) =>
          overall.rebuildUsd === 0 ? (
            <Empty title={t('No priced rebuilds in this period')} />
          ) : (
            <>
              <TrendChart
                label={t('The cost of cache rebuilds over time')}
                shape="bars"
                // Buckets differ in length, so their totals could not be compared.
                points={buckets.map((bucket) => ({
                  ...bucket,
                  values: [bucket.rebuildUsd / lengthOf(bucket)],
                }))}
                series={[{ label: t('Rebuilds'), color: 'var(--series-1)' }]}
                format={(usd) => t('{amount} a day', { amount: formatUsd(usd) })}
                formatTick={formatUsdTick}
                minHeight={170}
              />
              <Reasons rebuilds={rebuilds} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function Reasons({ rebuilds }: Pick<CacheReport, 'rebuilds'>): ReactNode {
  const { comparable } = useScope();
  return (
    <ul className={styles.lines}>
      {rebuilds.map(({ reason, label, usd, previousUsd }) => (
        <li key={reason}>
          <SessionsLink change={{ cause: 'cache-rebuild', causeName: reason }}>
            <span>{causeTitle({ kind: 'cache-rebuild', name: reason, label, usd })}</span>
            {comparable && <Delta change={changeOf(usd, previousUsd)} good="down" />}
            <strong>
              <Cost usd={usd} />
            </strong>
          </SessionsLink>
        </li>
      ))}
    </ul>
  );
}
