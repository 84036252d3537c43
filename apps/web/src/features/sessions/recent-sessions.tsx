import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { SessionTable } from './session-table';

export function RecentSessions(): ReactNode {
  const { filters } = useScope();
  const query = useQuery(
    queries.sessions({ ...filters, whose: 'mine', sort: 'recent', limit: 6, offset: 0 }),
  );
  const all = (
    <PageLink path={PAGES.sessions.path} change={{ whose: 'mine' }} className={buttonClass('text')}>
      {t('All your sessions')}
    </PageLink>
  );
  return (
    <Card title={t('Your recent sessions')} action={all} flush>
      <Loaded query={query} height={340}>
        {({ sessions }) =>
          sessions.length === 0 ? (
            <Empty title={t('None of these sessions is yours')}>
              {t('Other people’s sessions count in the figures above too.')}
            </Empty>
          ) : (
            <SessionTable sessions={sessions} />
          )
        }
      </Loaded>
    </Card>
  );
}
