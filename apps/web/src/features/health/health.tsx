'use client';

import { type HealthReport, listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { LISTED_DIALECTS } from '@burnwhy/normalize/dialects';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { useTeam } from '../../api/team';
import { formatPeriod } from '../../format/dates';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { FoldingNote } from '../../report/visibility-note';
import { Card } from '../../ui/card';
import { Command } from '../../ui/command';
import { Loaded } from '../../ui/states';
import { NeverConnected } from '../connect/never-connected';
import { AgentCard } from './agent-card';
import { healthQuery } from './api';
import styles from './health.module.css';
import { SetAside } from './set-aside';

export function Health(): ReactNode {
  const query = useQuery(healthQuery);
  return (
    <Page page={PAGES.health}>
      <Loaded query={query} height={420}>
        {(report) => <Agents {...report} />}
      </Loaded>
    </Page>
  );
}

function Agents({ agents, period, setAside }: HealthReport): ReactNode {
  const { history, today } = useTeam().status;
  if (agents.length === 0 && !history && setAside.count === 0) return <NeverConnected />;
  const absent = LISTED_DIALECTS.filter(({ id }) => !agents.some(({ agent }) => agent === id));
  return (
    <div className={styles.agents}>
      <SetAside {...setAside} />
      {agents.map((health) => (
        <AgentCard key={health.agent} health={health} />
      ))}
      {absent.length > 0 && <Absent names={absent.map(({ name }) => name)} />}
      <p className={styles.footnote}>
        {t(
          'Sessions and prices cover {period}. Entries are counted in each agent’s latest transcripts.',
          { period: formatPeriod(period, today) },
        )}{' '}
        <FoldingNote />
      </p>
    </div>
  );
}

function Absent({ names }: { names: string[] }): ReactNode {
  const minimum = useQuery(queries.visibility()).data?.minimumGroupSize;
  return (
    <Card
      title={
        minimum ? t('Not seen, or used by fewer than {minimum} people', { minimum }) : t('Not seen')
      }
      hint={t('{agents}. If you use one of them, this says what Burnwhy finds on your machine:', {
        agents: listed(names),
      })}
    >
      <div className={styles.command}>
        <Command>burnwhy doctor</Command>
      </div>
    </Card>
  );
}
