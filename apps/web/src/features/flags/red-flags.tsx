'use client';

import { FLAG_KINDS, flagKindSchema, severitySchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { rich } from '../../language/rich';
import { FilterChip } from '../../report/filter-chip';
import { NoMatches } from '../../report/no-matches';
import { ReportPage } from '../../report/report-page';
import { WithSessions } from '../../report/with-sessions';
import { Panel } from '../../ui/card';
import { Loaded } from '../../ui/states';
import { ViewLink } from '../../view/links';
import { useView } from '../../view/use-view';
import { FlagsByKind, FlagsByRepo } from './flag-breakdowns';
import { FlagTotals } from './flag-totals';
import { FlagTrendCard } from './flag-trend';
import { RankedFlags } from './ranked-flags';
import styles from './red-flags.module.css';
import { SEVERITIES } from './severities';
import { useFlagFilters } from './use-flag-filters';

export function RedFlags(): ReactNode {
  const [{ flag, minSeverity }, changeView] = useView();
  const filters = (
    <>
      <FilterChip
        label={t('Kind')}
        value={flag}
        options={flagKindSchema.options}
        labelOf={(kind) => FLAG_KINDS[kind].title}
        onChange={(kind) => changeView({ flag: kind })}
      />
      <FilterChip
        label={t('Severity')}
        value={minSeverity}
        options={severitySchema.options}
        labelOf={(severity) => SEVERITIES[severity].atLeast}
        onChange={(severity) => changeView({ minSeverity: severity })}
      />
    </>
  );
  return (
    <ReportPage page={PAGES.flags} filters={filters}>
      <WithSessions>
        <Figures />
      </WithSessions>
    </ReportPage>
  );
}

function Figures(): ReactNode {
  const query = useQuery(queries.flagSummary(useFlagFilters()));
  const raised = query.data?.total.count ? query.data : undefined;
  // One's own list stays when nothing is left to count: it is the way back to dismissed flags.
  return (
    <>
      <Panel>
        <Loaded query={query} height={112}>
          {({ total }) => (total.count > 0 ? <FlagTotals total={total} /> : <NoFlags />)}
        </Loaded>
      </Panel>
      {raised && (
        <div className={styles.split}>
          <FlagTrendCard />
          <FlagsByKind kinds={raised.kinds} />
        </div>
      )}
      {query.data && (
        <div className={styles.own}>
          <RankedFlags />
          {raised && <FlagsByRepo repos={raised.repos} />}
        </div>
      )}
    </>
  );
}

function NoFlags(): ReactNode {
  const [{ minSeverity }] = useView();
  return (
    <NoMatches title={t('No red flags')}>
      {minSeverity !== 'info' &&
        rich('Milder ones are left out: <link>include them</link>.', {
          link: (text) => <ViewLink change={{ minSeverity: 'info' }}>{text}</ViewLink>,
        })}
    </NoMatches>
  );
}
