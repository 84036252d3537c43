'use client';

import type { SessionList, Whose } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { NoMatches } from '../../report/no-matches';
import { ReportPage } from '../../report/report-page';
import { VisibilityNote } from '../../report/visibility-note';
import { Card } from '../../ui/card';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { countedPage } from '../../view/paging';
import { useScope, useView } from '../../view/use-view';
import { listFiltersOf, partTitleOf } from './list-query';
import { SessionFilters } from './session-filters';
import { SessionPanel } from './session-panel';
import { SessionTable } from './session-table';
import styles from './sessions.module.css';
import { WhoseSegments } from './whose-segments';

const PAGE_SIZE = 25;

const TITLES: Record<Whose, string> = {
  all: t('Sessions that you can see'),
  mine: t('Your sessions'),
  shared: t('Shared with you'),
};

export function Sessions(): ReactNode {
  const [{ session }] = useView();
  return (
    <ReportPage page={PAGES.sessions} filters={<SessionFilters />} personal>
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
  const paging = countedPage(view.page, PAGE_SIZE);
  const query = useQuery(
    queries.sessions({ ...filters, ...listFiltersOf(view), ...paging, sort: view.sort }),
  );
  return (
    <Card
      title={TITLES[view.whose ?? 'all']}
      hint={<VisibilityNote />}
      action={<WhoseSegments fallback="all" />}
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
    const partial = total >= countedPage(view.page, PAGE_SIZE).countTo;
    return (
      <>
        <SessionTable sessions={sessions} sort={view.sort} part={partTitleOf(view)} />
        <Pager size={PAGE_SIZE} total={total} partial={partial} />
      </>
    );
  }
  if (view.page > 1) return <PastTheEnd />;
  if (view.whose === 'shared') {
    return (
      <NoMatches title={t('No shared session matches')}>
        {rich('A teammate shares one from its page here, or with <code>burnwhy share</code>.')}
      </NoMatches>
    );
  }
  return (
    <NoMatches title={t('None of your sessions match')}>
      {rich(
        'The team’s figures also count sessions that are private to others. If you are new here, <link>connect your laptop</link>.',
        { link: (text) => <PageLink path={PAGES.settings.path}>{text}</PageLink> },
      )}
    </NoMatches>
  );
}
