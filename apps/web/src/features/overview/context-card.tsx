import type { ContextTrend } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { SPREAD_KEYS, SpreadChart } from '../../charts/spread-chart';
import { formatCompact } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Empty, Loaded } from '../../ui/states';
import { useScope } from '../../view/use-view';
import styles from './context-card.module.css';

export function ContextCard(): ReactNode {
  const query = useQuery(queries.contextTrend(useScope().filters));
  return (
    <Card
      title="Context per session"
      hint="Tokens in a session’s first request and in its largest. Every request pays for its whole context; one session in ten is above the dotted line."
    >
      <Loaded query={query} height={300}>
        {(trend) =>
          trend.overall.peak ? (
            <>
              <Measure trend={trend} measure="startup" title="Startup" />
              <Measure trend={trend} measure="peak" title="Peak" />
            </>
          ) : (
            <Empty title="No session with a known context started in this period" />
          )
        }
      </Loaded>
    </Card>
  );
}

interface MeasureProps {
  trend: ContextTrend;
  measure: 'startup' | 'peak';
  title: string;
}

function Measure({ trend, measure, title }: MeasureProps): ReactNode {
  const { today } = useTeam().status;
  return (
    <div className={styles.measure}>
      <div className={styles.heading}>
        <h3>{title}</h3>
        {SPREAD_KEYS.map(({ id, mark, label }) => (
          <p key={id}>
            {mark}
            {label} <strong>{formatCompact(trend.overall[measure]?.[id] ?? null)}</strong>
          </p>
        ))}
      </div>
      <SpreadChart
        label={`${title} context over time`}
        buckets={trend.buckets}
        measure={measure}
        today={today}
      />
    </div>
  );
}
