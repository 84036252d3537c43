import type { SessionEvent } from '@burnwhy/contract';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ROW_STOP } from '../../keyboard/rows';
import { useReading } from './reading';
import styles from './row.module.css';
import { TurnLink } from './turn-link';
import { useDisclosure, useReveal } from './use-disclosure';

interface RowProps {
  event: SessionEvent;
  /** The page scrolls to it. */
  isTarget: boolean;
  icon: LucideIcon;
  tone?: 'bad' | 'quiet';
  title: ReactNode;
  /** What opening it shows. Without any, it does not open. */
  details?: ReactNode;
  /** What it shows while it is not open. */
  children?: ReactNode;
}

/** One event, in the replay or in a lens. */
export function Row(props: RowProps): ReactNode {
  const { event, isTarget, icon: Icon, tone, title, details, children } = props;
  const { key, thread, turn } = event;
  const { selection, select } = useReading();
  const isNamed = isTarget && selection.item === key;
  const [open, setOpen] = useDisclosure(isNamed);
  const ref = useReveal<HTMLLIElement>(isTarget);
  const isInTurn = selection.thread === thread && selection.turn === turn;
  const isMarked = isTarget || (isInTurn && selection.item === null);

  function toggle(): void {
    setOpen(!open);
    if (!open) select({ thread, turn, item: key });
    else if (isNamed) select({ turn: null, item: null });
  }

  return (
    <li ref={ref} className={styles.row} data-tone={tone} data-marked={isMarked || undefined}>
      <div className={styles.line}>
        <Icon size={15} className={styles.icon} />
        {details ? (
          <button {...ROW_STOP} type="button" aria-expanded={open} onClick={toggle}>
            {title}
            <ChevronRight size={14} className={styles.chevron} />
          </button>
        ) : (
          <div>{title}</div>
        )}
        <TurnLink thread={thread} turn={turn} />
      </div>
      <div className={styles.body}>{open && details ? details : children}</div>
    </li>
  );
}
