import type { DescribedFlag, Dismissal } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { useDismissFlag } from '../../api/mutations';
import { Button } from '../../ui/button';
import styles from './flag-item.module.css';

interface DismissButtonProps {
  session: string;
  flag: DescribedFlag;
  onChanged?: (change: Dismissal) => void;
}

export function DismissButton({ session, flag, onChanged }: DismissButtonProps): ReactNode {
  const { mutate, error } = useDismissFlag();
  const change = { session, key: flag.key, dismissed: !flag.dismissed };
  const verb = flag.dismissed ? 'Restore' : 'Dismiss';
  return (
    <>
      {error && (
        <span role="alert" className={styles.failure}>
          {error.message}
        </span>
      )}
      <Button
        variant="quiet"
        className={styles.dismiss}
        aria-label={`${verb} ${flag.title}`}
        onClick={() => mutate(change, { onSuccess: () => onChanged?.(change) })}
      >
        {verb}
      </Button>
    </>
  );
}
