'use client';

import { FLAG_KINDS, flagKindSchema, type SessionList } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { FilterChip } from '../../report/filter-chip';
import { NoMatches } from '../../report/no-matches';
import { ReportPage } from '../../report/report-page';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Pager } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { PageLink, ViewLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import { SessionPanel } from './session-panel';
import { SessionTable } from './session-table';
import styles from './sessions.module.css';

const PAGE_SIZE = 25;

export function Sessions(): ReactNode {
  const [{ flag, session }, changeView] = useView();
  const flagFilter = (
    <FilterChip
      label="Red flag"
      value={flag}
      options={flagKindSchema.options}
      labelOf={(kind) => FLAG_KINDS[kind].title}
      onChange={(kind) => changeView({ flag: kind })}
    />
  );
  return (
    <ReportPage page={PAGES.sessions} filters={flagFilter}>
      <div className={styles.split} data-open={session !== null}>
        <ListCard />
        {session !== null && <SessionPanel id={session} />}
      </div>
    </ReportPage>
  );
}

function ListCard(): ReactNode {
  const [{ flag, sort, page }] = useView();
  const { filters } = useScope();
  const paging = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  const query = useQuery(
    queries.sessions({ ...filters, ...paging, sort, flag: flag ?? undefined }),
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
  const [{ sort, page }] = useView();
  if (sessions.length > 0) {
    return (
      <>
        <SessionTable sessions={sessions} sort={sort} />
        <Pager size={PAGE_SIZE} total={total} />
      </>
    );
  }
  if (page > 1) {
    const back = (
      <ViewLink change={{ page: 1 }} className={buttonClass('outline')}>
        Go to the first page
      </ViewLink>
    );
    return <Empty title="The list ends before this page" action={back} />;
  }
  return (
    <NoMatches title="None of your sessions match">
      If you are new here, <PageLink path={PAGES.settings.path}>connect your laptop</PageLink>.
    </NoMatches>
  );
}
