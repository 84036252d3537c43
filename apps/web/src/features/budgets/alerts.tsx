import type { AlertKind } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import {
  BellOff,
  FileQuestion,
  Gauge,
  type LucideIcon,
  TrendingUp,
  Unplug,
  Zap,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { Moment } from '../../ui/figures';
import { Pager, PastTheEnd } from '../../ui/pager';
import { Empty, Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useView } from '../../view/use-view';
import { SECTIONS } from '../settings/sections';
import { useAlerts } from './api';
import styles from './budgets.module.css';

const PER_PAGE = 20;

const ICONS: Record<AlertKind, LucideIcon> = {
  'budget-threshold': Gauge,
  'budget-forecast': TrendingUp,
  'unusual-day': Zap,
  'silent-device': Unplug,
  'format-change': FileQuestion,
};

export function Alerts(): ReactNode {
  const [{ page }] = useView();
  const query = useAlerts({ limit: PER_PAGE, offset: (page - 1) * PER_PAGE });
  const recipients = useTeam().viewer.role === 'admin' && (
    <PageLink path={SECTIONS.channels.path} className={buttonClass('outline')}>
      {t('Recipients')}
    </PageLink>
  );
  return (
    <Card
      title={t('Alerts')}
      hint={t(
        'Budgets, unusual days, silent devices and changed formats. Each incident is raised once.',
      )}
      action={recipients}
      flush
    >
      <Loaded query={query} height={160}>
        {({ alerts, total }) => {
          if (alerts.length === 0)
            return page > 1 ? (
              <PastTheEnd />
            ) : (
              <Empty icon={BellOff} title={t('No alerts so far')} />
            );
          return (
            <>
              <ul>
                {alerts.map(({ id, kind, title, summary, path, raisedAt }) => {
                  const Icon = ICONS[kind];
                  return (
                    <li key={id} className={styles.alert}>
                      <Icon size={16} />
                      <div className={styles.name}>
                        <h3>
                          <Link href={path} prefetch={false}>
                            {title}
                          </Link>
                        </h3>
                        <p>{summary}</p>
                      </div>
                      <Moment at={raisedAt} />
                    </li>
                  );
                })}
              </ul>
              {total > PER_PAGE && <Pager size={PER_PAGE} total={total} />}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
