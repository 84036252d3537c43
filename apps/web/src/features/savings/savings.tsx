'use client';

import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { ReportPage } from '../../report/report-page';
import { useIsUnpriced } from '../../report/use-is-unpriced';
import { WithSessions } from '../../report/with-sessions';
import { Card, Panel } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import { SavingsInCash } from '../cash/cash-cards';
import { AppliedFixes } from './applied-fixes';
import { Potential } from './potential';
import { SavingList } from './saving-list';

export function Savings(): ReactNode {
  return (
    <ReportPage page={PAGES.savings}>
      <WithSessions>
        <Proposals />
      </WithSessions>
      <AppliedFixes />
    </ReportPage>
  );
}

function Proposals(): ReactNode {
  const query = useQuery(queries.savings(useScope().filters));
  if (useIsUnpriced()) {
    return (
      <Panel>
        <Empty title={t('No priced usage in this period')} />
      </Panel>
    );
  }
  if (!query.data?.savings.length) {
    return (
      <Panel>
        <Loaded query={query} height={620}>
          {() => (
            <Empty icon={CircleCheck} title={t('Nothing worth fixing')}>
              {t(
                'No change that Burnwhy can replay would have saved a notable part of this spend.',
              )}
            </Empty>
          )}
        </Loaded>
      </Panel>
    );
  }
  return (
    <>
      <Panel>
        <Loaded query={query} height={120}>
          {({ savings }) => <Potential savings={savings} />}
        </Loaded>
      </Panel>
      <Card
        title={t('Fixes, largest first')}
        hint={t(
          'Fixes overlap. “Alone” is what one saves by itself; “Combined” is its part when all are made, so that column adds up.',
        )}
        flush
      >
        <Loaded query={query} height={480}>
          {({ savings }) => <SavingList savings={savings} />}
        </Loaded>
      </Card>
      <SavingsInCash />
    </>
  );
}
