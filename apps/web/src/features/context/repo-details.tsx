import type { RepoContext } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { SPREAD_KEYS, SpreadChart } from '../../charts/spread-chart';
import { TrendChart } from '../../charts/trend-chart';
import { formatCompact, plural } from '../../format/numbers';
import { repoLabel } from '../../identity/names';
import { buttonClass } from '../../ui/button';
import { Card } from '../../ui/card';
import { SessionsLink } from '../../view/links';
import styles from './context.module.css';

export const DETAILS_ID = 'repository';
export const INSTRUCTIONS_COLOR = 'var(--series-2)';

type Repo = RepoContext['repos'][number];

export function RepoDetails(repo: Repo): ReactNode {
  const sessions = (
    <SessionsLink change={{ repo: repo.repo, sort: 'context' }} className={buttonClass('text')}>
      Your sessions
    </SessionsLink>
  );
  return (
    <Card id={DETAILS_ID} title={repoLabel(repo.repo)} action={sessions}>
      <Size {...repo} measure="startup" title="Startup context" />
      <Instructions {...repo} />
      <Size {...repo} measure="peak" title="Peak context" />
    </Card>
  );
}

function Size(props: Repo & { measure: 'startup' | 'peak'; title: string }): ReactNode {
  const { overall, buckets, measure, title } = props;
  const { today } = useTeam().status;
  return (
    <div className={styles.measure}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {SPREAD_KEYS.map(({ id, mark, label }) => (
          <p key={id}>
            {mark}
            {label} <strong>{formatCompact(overall[measure]?.[id] ?? null)}</strong>
          </p>
        ))}
      </div>
      <SpreadChart label={`${title} over time`} buckets={buckets} measure={measure} today={today} />
    </div>
  );
}

function Instructions({ overall, buckets }: Repo): ReactNode {
  return (
    <div className={styles.measure}>
      <div className={styles.heading}>
        <h3>Always-on instructions</h3>
        <p>{overall.instructionChars === null ? 'Not measured in this period' : 'In characters'}</p>
      </div>
      {overall.instructionChars !== null && (
        <TrendChart
          label="The size of always-on instructions over time"
          shape="steps"
          points={buckets.map((bucket) => ({ ...bucket, values: [bucket.instructionChars] }))}
          series={[{ label: 'Instructions', color: INSTRUCTIONS_COLOR }]}
          format={(chars) => plural(chars, 'character')}
          formatTick={formatCompact}
          minHeight={120}
        />
      )}
      {buckets.some(({ instructionsAssumed }) => instructionsAssumed) && (
        <p className={styles.quiet}>
          Some sizes were measured after their sessions, which may have seen other files.
        </p>
      )}
    </div>
  );
}
