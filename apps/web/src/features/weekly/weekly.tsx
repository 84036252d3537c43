'use client';

import { TOO_FEW_PEOPLE } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { FileText, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../../api/client';
import { useTeam } from '../../api/team';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Empty, Loaded } from '../../ui/states';
import { FailingDeliveries } from '../channels/failing-deliveries';
import { NeverConnected } from '../connect/never-connected';
import { type Edition, weeklyQueries } from './api';
import { BulletinView } from './bulletin-view';
import { Controls } from './controls';
import { History } from './history';
import type { Subject } from './subjects';
import { useChoice } from './use-choice';
import styles from './weekly.module.css';
import { WithSubjects } from './with-subjects';

export function Weekly(): ReactNode {
  const { viewer, status } = useTeam();
  return (
    <Page page={PAGES.weekly}>
      {viewer.role === 'admin' && <FailingDeliveries />}
      {status.history ? (
        <WithSubjects height={560}>{(subjects) => <Chosen subjects={subjects} />}</WithSubjects>
      ) : (
        <NeverConnected />
      )}
    </Page>
  );
}

function Chosen({ subjects }: { subjects: Subject[] }): ReactNode {
  const [{ week, repo, area, version }, choose] = useChoice();
  const subject = subjects.find(
    (one) => (one.repo?.name ?? null) === repo && (one.area ?? null) === area,
  );
  if (!subject) {
    const action = (
      <Button onClick={() => choose({ repo: null, area: null })}>{t('Show the digest')}</Button>
    );
    return (
      <Panel>
        <Empty icon={FileText} title={t('There is no such report')} action={action}>
          {t('The repository or area in this address is unknown, or has been renamed.')}
        </Empty>
      </Panel>
    );
  }

  const edition = { subject, week: week.from, version };
  return (
    <div className={styles.layout}>
      <Controls subjects={subjects} edition={edition} />
      <div className={styles.report}>
        {version === 'kept' && (
          <Notice tone="info">
            {t('This is the report as it was made, without sessions that arrived later.')}{' '}
            <button type="button" className={styles.inline} onClick={() => choose({})}>
              {t('Show today’s figures')}
            </button>
          </Notice>
        )}
        <Panel>
          <Report edition={edition} />
        </Panel>
      </div>
      <History edition={edition} />
    </div>
  );
}

function Report({ edition }: { edition: Edition }): ReactNode {
  const query = useQuery(weeklyQueries.bulletin(edition));
  if (hasStatus(query.error, TOO_FEW_PEOPLE)) {
    return (
      <Empty icon={Users} title={t('Too few people for a report')}>
        {query.error?.message}
      </Empty>
    );
  }
  return (
    <Loaded query={query} height={560}>
      {(bulletin) => <BulletinView bulletin={bulletin} />}
    </Loaded>
  );
}
