import { type Flag, FLAG_KINDS } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatMoment } from '../../format/dates';
import { Cost } from '../../ui/figures';
import { FlagIcon } from './flag-icon';
import styles from './flag-item.module.css';

/** One incident: what happened, what it cost and what to do. `place` says where, if need be. */
export function FlagItem({ flag, place }: { flag: Flag; place?: string }): ReactNode {
  const { status } = useTeam();
  const { title, meaning } = FLAG_KINDS[flag.kind];
  const facts = [place, flag.thread && 'in a subagent', formatMoment(flag.from, status)];
  return (
    <div className={styles.flag}>
      <FlagIcon kind={flag.kind} severity={flag.severity} />
      <div className={styles.heading}>
        <strong>{title}</strong>
        <span className={styles.severity} data-severity={flag.severity}>
          {flag.severity}
        </span>
        <strong className={styles.cost}>
          <Cost usd={flag.usd} />
        </strong>
      </div>
      <p>{meaning}.</p>
      <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
