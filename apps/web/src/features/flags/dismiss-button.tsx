import type { DescribedFlag, Dismissal } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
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
  const { title } = flag;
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
        aria-label={
          flag.dismissed ? t('Restore {title}', { title }) : t('Dismiss {title}', { title })
        }
        onClick={() => mutate(change, { onSuccess: () => onChanged?.(change) })}
      >
        {flag.dismissed ? t('Restore') : t('Dismiss')}
      </Button>
    </>
  );
}
