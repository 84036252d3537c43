import type { RepoContext } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { TrendChart } from '../../charts/trend-chart';
import { formatCompact } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { SessionsLink } from '../../view/links';
import { ContextSize } from './context-size';
import styles from './context.module.css';

export const DETAILS_ID = 'repository';
export const INSTRUCTIONS_COLOR = 'var(--series-2)';

type Repo = RepoContext['repos'][number];

export function RepoDetails(repo: Repo): ReactNode {
  const sessions = (
    <SessionsLink change={{ repo: repo.repo, sort: 'context' }} className={buttonClass('text')}>
      {t('Sessions')}
    </SessionsLink>
  );
  return (
    <Card id={DETAILS_ID} title={repoLabel(repo.repo)} action={sessions}>
      <ContextSize sizes={repo} measure="startup" />
      <Instructions {...repo} />
      <ContextSize sizes={repo} measure="peak" />
    </Card>
  );
}

function Instructions({ overall, buckets }: Repo): ReactNode {
  return (
    <div className={styles.measure}>
      <div className={styles.heading}>
        <h3>{t('Always-on instructions')}</h3>
        <p>
          {overall.instructionChars === null
            ? t('Not measured in this period')
            : t('In characters')}
        </p>
      </div>
      {overall.instructionChars !== null && (
        <TrendChart
          label={t('The size of always-on instructions over time')}
          shape="steps"
          points={buckets.map((bucket) => ({ ...bucket, values: [bucket.instructionChars] }))}
          series={[{ label: t('Instructions'), color: INSTRUCTIONS_COLOR }]}
          format={(chars) =>
            t('{count, plural, one {# character} other {# characters}}', {
              count: Math.round(chars),
            })
          }
          formatTick={formatCompact}
          minHeight={120}
        />
      )}
      {buckets.some(({ instructionsAssumed }) => instructionsAssumed) && (
        <p className={styles.quiet}>
          {t('Some sizes were measured after their sessions, which may have seen other files.')}
        </p>
      )}
    </div>
  );
}
