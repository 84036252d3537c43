import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTeam } from '../../api/team';
import { formatPeriod } from '../../format/dates';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Clipped, Cost } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { type Edition, weeklyQueries } from './api';
import { useChoice } from './use-choice';
import styles from './weekly.module.css';

const FIRST_WEEKS = 13;
const MOST_WEEKS = 500;

export function History({ edition }: { edition: Edition }): ReactNode {
  const { today, timeZone } = useTeam().status;
  const [, choose] = useChoice();
  const [limit, setLimit] = useState(FIRST_WEEKS);
  const query = useQuery(weeklyQueries.history(edition.subject, limit));
  return (
    <Card
      title={t('History')}
      hint={t('Made and sent on Mondays at 09:00, {timeZone}.', { timeZone })}
      flush
    >
      <Loaded query={query} height={56}>
        {({ reports, total }) => (
          <>
            {total === 0 && (
              <p className={styles.none}>{t('None is kept yet. A quiet week has none.')}</p>
            )}
            <ol className={styles.history}>
              {reports.map(({ week, usd, bestFix }) => (
                <li key={week.from}>
                  <button
                    type="button"
                    aria-current={edition.version === 'kept' && edition.week === week.from}
                    onClick={() => choose({ week: week.from, version: 'kept' })}
                  >
                    {formatPeriod(week, today)}
                    <Cost usd={usd} />
                    <small>
                      <Clipped>{bestFix ?? t('Nothing to fix')}</Clipped>
                    </small>
                  </button>
                </li>
              ))}
            </ol>
            {limit === FIRST_WEEKS && total > limit && (
              <Button variant="quiet" onClick={() => setLimit(MOST_WEEKS)}>
                {t('Show older weeks')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
