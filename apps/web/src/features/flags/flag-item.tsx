import type { DescribedFlag } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type ReactNode, use } from 'react';
import { TeamContext } from '../../api/team';
import { formatMoment } from '../../format/dates';
import { FlagCost } from './flag-cost';
import { FlagIcon } from './flag-icon';
import styles from './flag-item.module.css';
import { SEVERITIES } from './severities';

interface FlagItemProps {
  flag: DescribedFlag;
  /** Where it happened, if that is not plain. */
  place?: string;
  action?: ReactNode;
  /** Takes the place of the title. */
  children?: ReactNode;
}

/** One incident: what happened, what it cost and what to do. */
export function FlagItem({ flag, place, action, children }: FlagItemProps): ReactNode {
  const team = use(TeamContext);
  const { first, last } = flag.turns;
  const turns =
    first === last ? t('Turn {turn}', { turn: first }) : t('Turns {first}–{last}', { first, last });
  const facts = [
    place,
    flag.thread ? t('{turns} of a subagent', { turns }) : turns,
    team && formatMoment(flag.from, team.status),
  ];
  const severity = flag.dismissed ? undefined : flag.severity;
  return (
    <div className={styles.flag}>
      <FlagIcon kind={flag.kind} severity={severity} />
      <div className={styles.heading}>
        <strong>{children ?? flag.title}</strong>
        <span className={styles.severity} data-severity={severity}>
          {severity ? SEVERITIES[severity].label : t('Dismissed')}
        </span>
        <strong className={styles.cost}>
          <FlagCost usd={flag.usd} />
        </strong>
      </div>
      <p>{flag.summary}</p>
      <p className={styles.advice}>{flag.advice}</p>
      <div className={styles.facts}>
        <span>{facts.filter(Boolean).join(' · ')}</span>
        {action}
      </div>
    </div>
  );
}
