import type { FlagTally } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { changeOf, versus } from '../../format/metrics';
import { formatCount, formatPercent, UNKNOWN } from '../../format/numbers';
import { Delta } from '../../ui/figures';
import { Stat, Stats } from '../../ui/stats';
import { SessionsLink, ViewLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import { per100Requests } from './flag-bars';
import { FlagCost } from './flag-cost';
import { useFlagFilters } from './use-flag-filters';

export function FlagTotals({ total }: { total: FlagTally }): ReactNode {
  const [{ flag, minSeverity }] = useView();
  const { filters, comparable } = useScope();
  const spend = useQuery(queries.spendSummary(filters)).data;
  const critical = useQuery(queries.flagSummary({ ...useFlagFilters(), minSeverity: 'critical' }))
    .data?.total;
  const rate = per100Requests(total.count, spend?.current.requests ?? 0);
  const previousRate = per100Requests(total.previousCount, spend?.previous.requests ?? 0);
  const extent =
    total.usd && spend?.current.usd
      ? t('about {share} of spend', { share: formatPercent(total.usd / spend.current.usd) })
      : t('across the team');
  const toSessions = (value: ReactNode): ReactNode => (
    <SessionsLink change={flag ? { flag, minSeverity } : { sort: 'flags' }}>{value}</SessionsLink>
  );
  const comparison = ({ count, previousCount }: FlagTally): ReactNode =>
    comparable && (
      <>
        <Delta change={changeOf(count, previousCount)} good="down" />
        {versus(formatCount(previousCount))}
      </>
    );

  return (
    <Stats>
      <Stat
        label={t('Cost of red flags')}
        explanation={t(
          'What the whole team’s flagged incidents cost. Two flags can price the same tokens.',
        )}
        value={toSessions(<FlagCost usd={total.usd} />)}
      >
        {minSeverity ? extent : t('{extent}, without info flags', { extent })}
      </Stat>
      <Stat
        label={t('Red flags')}
        explanation={t('Each incident counts once. Dismissed flags are left out.')}
        value={toSessions(formatCount(total.count))}
      >
        {comparison(total)}
      </Stat>
      <Stat
        label={t('Critical')}
        explanation={t('The flags that cost most, by the team’s rules')}
        value={
          critical ? (
            <ViewLink change={{ minSeverity: 'critical' }}>{formatCount(critical.count)}</ViewLink>
          ) : (
            UNKNOWN
          )
        }
      >
        {critical && comparison(critical)}
      </Stat>
      <Stat
        label={t('Per 100 requests')}
        explanation={t('Tells more flags from more work')}
        value={rate?.toFixed(2) ?? UNKNOWN}
      >
        {comparable && previousRate !== null && (
          <>
            <Delta change={changeOf(rate, previousRate)} good="down" />
            {versus(previousRate.toFixed(2))}
          </>
        )}
      </Stat>
      <Stat
        label={t('Sessions flagged')}
        explanation={t('Sessions with at least one of these flags')}
        value={toSessions(formatCount(total.sessions))}
      >
        {spend && t('of {sessions, number}', { sessions: spend.current.sessions })}
      </Stat>
    </Stats>
  );
}
