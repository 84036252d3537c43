'use client';

import { t } from '@burnwhy/messages';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../../api/client';
import { PAGES } from '../../frame/pages';
import { ReportPage } from '../../report/report-page';
import { useIsUnpriced } from '../../report/use-is-unpriced';
import { WithSessions } from '../../report/with-sessions';
import { buttonClass } from '../../ui/button';
import { useScope } from '../../view/use-view';
import { CashSplit } from '../cash/cash-cards';
import { BranchesCard } from './branches-card';
import { CausesCard } from './causes-card';
import { DriversCard } from './drivers-card';
import { ProjectionCard } from './projection-card';
import styles from './spend.module.css';
import { VersionsCard } from './versions-card';

export function Spend(): ReactNode {
  const isUnpriced = useIsUnpriced();
  const download = (
    <a
      download
      href={addressOf('/v1/spend/export', useScope().filters)}
      aria-label={t('Download CSV')}
      className={buttonClass('outline')}
    >
      <Download size={14} />
      {t('CSV')}
    </a>
  );
  return (
    <ReportPage page={PAGES.spend} action={download}>
      <WithSessions>
        <DriversCard />
        <CashSplit />
        <div className={styles.halves}>
          <CausesCard />
          {!isUnpriced && <ProjectionCard />}
          <BranchesCard />
          <VersionsCard />
        </div>
      </WithSessions>
    </ReportPage>
  );
}
