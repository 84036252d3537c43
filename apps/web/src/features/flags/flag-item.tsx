import type { Flag, FlagKind, Severity } from '@burnwhy/contract';
import { CircleX, type LucideIcon, Repeat2, Weight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { formatMoment } from '../../format/dates';
import { Cost } from '../../ui/figures';
import styles from './flag-item.module.css';
import { FLAG_WORDING, storyOf } from './wording';

const ICONS: Record<FlagKind, LucideIcon> = {
  loop: Repeat2,
  'error-streak': CircleX,
  'context-bloat': Weight,
};

export function FlagIcon({ kind, severity }: { kind: FlagKind; severity?: Severity }): ReactNode {
  const Icon = ICONS[kind];
  return <Icon size={15} className={styles.icon} data-severity={severity} />;
}

/** One incident: what happened, what it cost and what to do. `place` says where, if need be. */
export function FlagItem({ flag, place }: { flag: Flag; place?: string }): ReactNode {
  const { status } = useTeam();
  const { title, advice } = FLAG_WORDING[flag.kind];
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
      <p>
        {storyOf(flag)} {advice}
      </p>
      <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
