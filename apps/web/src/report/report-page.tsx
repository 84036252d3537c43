import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { useTeam } from '../api/team';
import { NeverConnected } from '../features/connect/never-connected';
import { Page } from '../frame/page';
import type { PageInfo } from '../frame/pages';
import { Notice } from '../ui/notice';
import { useScope } from '../view/use-view';
import { CoverageLine } from './coverage-line';
import { FilterBar } from './filter-bar';
import { PeriodPicker } from './period-picker';
import styles from './report-page.module.css';
import { UnlessRefused } from './unless-refused';
import { FoldingNote, VisibilityNote } from './visibility-note';

interface ReportPageProps {
  page: PageInfo;
  /** Filter chips that only this page has. */
  filters?: ReactNode;
  /** A button that stands beside the period. */
  action?: ReactNode;
  /** It lists only what the viewer may see, so no filter is too narrow for it. */
  personal?: boolean;
  children: ReactNode;
}

/** A page of figures for the chosen period and filters. */
export function ReportPage(props: ReportPageProps): ReactNode {
  const { page, filters, action, personal, children } = props;
  const { history, timeZone } = useTeam().status;
  const { period } = useScope();
  if (!history) {
    return (
      <Page page={page}>
        <NeverConnected />
      </Page>
    );
  }
  const actions = (
    <div className={styles.actions}>
      <PeriodPicker />
      {action}
    </div>
  );
  return (
    <Page page={page} action={actions}>
      <div className={styles.scope}>
        <FilterBar>{filters}</FilterBar>
        <CoverageLine />
      </div>
      {period.id === 'latest' && (
        <Notice tone="info">
          {t('The last 30 days have no sessions, so these are the latest 30 days of history.')}
        </Notice>
      )}
      {personal ? children : <UnlessRefused>{children}</UnlessRefused>}
      <p className={styles.footnote}>
        {t(
          'Money is an estimate at list or configured prices, not your invoice. Days and times are in {timeZone}.',
          { timeZone },
        )}{' '}
        {!personal && (
          <>
            <VisibilityNote /> <FoldingNote />
          </>
        )}
      </p>
    </Page>
  );
}
