import type { Projection } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { ProjectionChart } from '../../charts/projection-chart';
import { changeOf } from '../../format/metrics';
import { UNKNOWN } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Cost, Delta } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import styles from './spend.module.css';

/** Always the present month, whatever the period. */
export function ProjectionCard(): ReactNode {
  const { today } = useTeam().status;
  const { agent, model, repo, squad } = useScope().filters;
  const query = useQuery(queries.projection({ agent, model, repo, squad }));
  return (
    <Card title={t('Where this month is heading')} hint={query.data?.summary}>
      <Loaded query={query} height={340}>
        {(projection) => (
          <>
            <Months {...projection} />
            <ProjectionChart projection={projection} today={today} />
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Months({ spentUsd, projectedUsd, previousMonthUsd }: Projection): ReactNode {
  return (
    <dl className={styles.months}>
      <div>
        <dt>{t('Projected')}</dt>
        <dd>
          {projectedUsd === null ? UNKNOWN : <Cost usd={projectedUsd} />}
          <Delta change={changeOf(projectedUsd, previousMonthUsd)} good="down" />
        </dd>
      </div>
      <div>
        <dt>{t('So far')}</dt>
        <dd>
          <SessionsLink change={{ period: 'month' }}>
            <Cost usd={spentUsd} />
          </SessionsLink>
        </dd>
      </div>
      {previousMonthUsd !== null && (
        <div>
          <dt>{t('Last month')}</dt>
          <dd>
            <SessionsLink change={{ period: 'last-month' }}>
              <Cost usd={previousMonthUsd} />
            </SessionsLink>
          </dd>
        </div>
      )}
    </dl>
  );
}
