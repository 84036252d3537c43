import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../api/queries';
import { Panel } from '../ui/card';
import { useScope } from '../view/use-view';
import { NoMatches } from './no-matches';

/** Shows one way out in place of many empty cards, when the period and filters hold nothing. */
export function WithSessions({ children }: { children: ReactNode }): ReactNode {
  const { data } = useQuery(queries.spendSummary(useScope().filters));
  if (data?.current.sessions !== 0) return children;
  return (
    <Panel>
      <NoMatches title={t('No sessions match')} />
    </Panel>
  );
}
