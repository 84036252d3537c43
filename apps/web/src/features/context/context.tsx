'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { ReportPage } from '../../report/report-page';
import { WithSessions } from '../../report/with-sessions';
import { Panel } from '../../ui/card';
import { Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import { HitRateCard, RebuildsCard } from './cache-cards';
import { ContextTotals } from './context-totals';
import styles from './context.module.css';
import { RepoContexts } from './repo-contexts';

export function Context(): ReactNode {
  return (
    <ReportPage page={PAGES.context}>
      <WithSessions>
        <Figures />
      </WithSessions>
    </ReportPage>
  );
}

function Figures(): ReactNode {
  const trend = useQuery(queries.contextTrend(useScope().filters));
  return (
    <>
      <Panel>
        <Loaded query={trend} height={112}>
          {({ overall }) => <ContextTotals sizes={overall} />}
        </Loaded>
      </Panel>
      <RepoContexts />
      <div className={styles.halves}>
        <HitRateCard />
        <RebuildsCard />
      </div>
    </>
  );
}
