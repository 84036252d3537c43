'use client';

import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { EstimateNotice } from '../../report/estimate-notice';
import { ReportPage } from '../../report/report-page';
import { UnpricedNotice } from '../../report/unpriced-notice';
import { WithSessions } from '../../report/with-sessions';
import { Panel } from '../../ui/card';
import { Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import { OwnFlags } from '../flags/own-flags';
import { TeamFlags } from '../flags/team-flags';
import { RecentSessions } from '../sessions/recent-sessions';
import { Breakdown } from './breakdown';
import { Briefing } from './briefing';
import { ContextCard } from './context-card';
import styles from './overview.module.css';
import { SpendCard } from './spend-card';
import { Totals } from './totals';

export function Overview(): ReactNode {
  return (
    <ReportPage page={PAGES.overview}>
      <WithSessions>
        <Briefing />
        <Figures />
      </WithSessions>
    </ReportPage>
  );
}

function Figures(): ReactNode {
  const summary = useQuery(queries.spendSummary(useScope().filters));
  return (
    <>
      <Panel>
        <Loaded query={summary} height={112}>
          {(data) => <Totals summary={data} />}
        </Loaded>
        <UnpricedNotice />
        <EstimateNotice />
      </Panel>
      <div className={styles.lead}>
        <SpendCard />
        <div className={styles.side}>
          <Breakdown by="agent" title={t('Agents')} />
          <TeamFlags />
        </div>
      </div>
      <div className={styles.halves}>
        <Breakdown by="repo" title={t('Repositories')} />
        <Breakdown by="model" title={t('Models')} />
        <ContextCard />
        <OwnFlags />
      </div>
      <RecentSessions />
    </>
  );
}
