'use client';

import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { ReportPage } from '../../report/report-page';
import { WithSessions } from '../../report/with-sessions';
import { Card } from '../../ui/card';
import { Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import { SpendCard } from '../overview/spend-card';
import { RepoTable } from './repo-table';

export function Repositories(): ReactNode {
  return (
    <ReportPage page={PAGES.repositories}>
      <WithSessions>
        <SpendCard only="repo" />
        <Comparison />
      </WithSessions>
    </ReportPage>
  );
}

function Comparison(): ReactNode {
  const query = useQuery(queries.repoSummary(useScope().filters));
  return (
    <Card
      title={t('Side by side')}
      hint={t(
        'A row opens the sessions that you can see there, and a figure the page that explains it. Sizes are medians.',
      )}
      flush
    >
      <Loaded query={query} height={360}>
        {({ repos }) => <RepoTable repos={repos} />}
      </Loaded>
    </Card>
  );
}
