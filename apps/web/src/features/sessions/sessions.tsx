'use client';

import type { SessionList } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { NoMatches } from '../../report/no-matches';
import { ReportPage } from '../../report/report-page';
import { Card } from '../../ui/card';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import { listFiltersOf, partTitleOf } from './list-query';
import { SessionFilters } from './session-filters';
import { SessionPanel } from './session-panel';
import { SessionTable } from './session-table';
import styles from './sessions.module.css';

const PAGE_SIZE = 25;

export function Sessions(): ReactNode {
  const [{ session }] = useView();
  return (
    <ReportPage page={PAGES.sessions} filters={<SessionFilters />}>
      <div className={styles.split} data-open={session !== null}>
        <ListCard />
        {session !== null && <SessionPanel id={session} />}
      </div>
    </ReportPage>
  );
}

function ListCard(): ReactNode {
  const [view] = useView();
  const { filters } = useScope();
  const paging = { limit: PAGE_SIZE, offset: (view.page - 1) * PAGE_SIZE };
  const query = useQuery(
    queries.sessions({ ...filters, ...listFiltersOf(view), ...paging, sort: view.sort }),
  );
  return (
    <Card
      title="Your sessions"
      hint="Other people’s sessions are private, as yours are to them."
      flush
    >
      <Loaded query={query} height={560}>
        {(list) => <List {...list} />}
      </Loaded>
    </Card>
  );
}

function List({ sessions, total }: SessionList): ReactNode {
  const [view] = useView();
  if (sessions.length > 0) {
    return (
      <>
        <SessionTable sessions={sessions} sort={view.sort} part={partTitleOf(view)} />
        <Pager size={PAGE_SIZE} total={total} />
      </>
    );
  }
  if (view.page > 1) return <PastTheEnd />;
  return (
    <NoMatches title="None of your sessions match">
      The team’s figures also count other people’s sessions. If you are new here,{' '}
      <PageLink path={PAGES.settings.path}>connect your laptop</PageLink>.
    </NoMatches>
  );
}
