import { type AgentHealth, sumOf, unknownShare } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { agentName, DIALECTS } from '@burnwhy/normalize/dialects';
import { type ReactNode, useId } from 'react';
import { useTeam } from '../../api/team';
import { requestCount } from '../../format/counts';
import { formatDay } from '../../format/dates';
import { formatCount, formatPercent, UNKNOWN } from '../../format/numbers';
import { AgentMark } from '../../identity/agent-mark';
import { Panel } from '../../ui/card';
import { FindingList } from './finding-list';
import { findingsOf, withCounts } from './findings';
import styles from './health.module.css';
import { Limits } from './limits';

const HOOK_STATES = { all: t('Reporting'), some: t('In part'), none: t('Missing') };

export function AgentCard({ health }: { health: AgentHealth }): ReactNode {
  const titleId = useId();
  const { today } = useTeam().status;
  const dialect = DIALECTS.find(({ id }) => id === health.agent);
  const findings = findingsOf(health, today);
  const isUrgent = findings.some(({ urgent }) => urgent);
  return (
    <Panel>
      <section aria-labelledby={titleId}>
        <header className={styles.header}>
          <AgentMark id={health.agent} />
          <h2 id={titleId}>{agentName(health.agent)}</h2>
          <span className={styles.verdict} data-urgent={isUrgent}>
            {isUrgent ? t('Needs attention') : t('Nothing to mend')}
          </span>
        </header>
        <Facts health={health} hasHook={dialect?.hook?.installation !== undefined} />
        <FindingList findings={findings} />
        {dialect && <Limits dialect={dialect} />}
      </section>
    </Panel>
  );
}

function Facts({ health, hasHook }: { health: AgentHealth; hasHook: boolean }): ReactNode {
  const { today } = useTeam().status;
  const { sessions, lastDay, unpricedModels, reading } = health;
  const unpriced = sumOf(unpricedModels, ({ count }) => count);
  const hook = reading?.hook ? HOOK_STATES[reading.hook] : UNKNOWN;
  return (
    <dl className={styles.facts}>
      <Fact label={t('Sessions in 30 days')} value={lastDay ? formatCount(sessions) : UNKNOWN}>
        {reading && t('Stores: {formats}', { formats: withCounts(reading.formats) })}
      </Fact>
      <Fact
        label={t('Last record')}
        value={lastDay ? formatDay(lastDay, today) : t('Not recent')}
      />
      <Fact label={t('Hook')} value={hasHook ? hook : t('None to install')} />
      <Fact label={t('Unknown entries')} value={formatPercent(reading && unknownShare(reading))}>
        {reading
          ? t('{part, number} of {whole, number}', {
              part: reading.unknown,
              whole: reading.entries,
            })
          : t('Too few people to show')}
      </Fact>
      <Fact
        label={t('Unpriced models')}
        value={unpriced > 0 ? formatCount(unpricedModels.length) : t('None')}
      >
        {unpriced > 0 && requestCount(unpriced)}
      </Fact>
    </dl>
  );
}

function Fact(props: { label: string; value: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd className={styles.value}>{props.value}</dd>
      {props.children && <dd>{props.children}</dd>}
    </div>
  );
}
