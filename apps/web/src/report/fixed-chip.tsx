import { t } from '@burnwhy/messages';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Clipped } from '../ui/figures';
import { ViewLink } from '../view/links';
import type { ViewChange } from '../view/params';
import styles from './filter-bar.module.css';

interface FixedChipProps {
  label: string;
  value: string;
  /** The change that removes it. */
  without: ViewChange;
}

/** A filter that came with a link. It has no menu, and can only be removed. */
export function FixedChip({ label, value, without }: FixedChipProps): ReactNode {
  return (
    <div className={styles.chip} data-active>
      <span className={styles.trigger}>
        {label} <Clipped>{value}</Clipped>
      </span>
      <ViewLink
        change={without}
        className={styles.remove}
        aria-label={t('Remove the {label} filter', { label })}
      >
        <X size={13} />
      </ViewLink>
    </div>
  );
}
