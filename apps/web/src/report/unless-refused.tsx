import { TOO_FEW_PEOPLE } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/client';
import { queries } from '../api/queries';
import { Panel } from '../ui/card';
import { Empty, TooFewPeople } from '../ui/states';
import { useScope } from '../view/use-view';
import { Widen } from './no-matches';

/** The filters narrow to too few people, or name a squad that is gone. */
export function isRefusal(error: Error): boolean {
  return hasStatus(error, TOO_FEW_PEOPLE) || hasStatus(error, 404);
}

/** Says once why the server will not report on these filters, in place of once in every card. */
export function UnlessRefused({ children }: { children: ReactNode }): ReactNode {
  const { error } = useQuery(queries.coverage(useScope().filters));
  if (!error || !isRefusal(error)) return children;
  return (
    <Panel>
      {hasStatus(error, TOO_FEW_PEOPLE) ? (
        <TooFewPeople error={error} action={<Widen />} />
      ) : (
        <Empty icon={UsersRound} title={t('Squad not found')} action={<Widen />}>
          {error.message}
        </Empty>
      )}
    </Panel>
  );
}
