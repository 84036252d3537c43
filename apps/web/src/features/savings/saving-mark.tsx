import type { SavingKind } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { SAVING_KINDS } from './saving-kinds';
import styles from './saving-mark.module.css';

export function SavingMark({ kind }: { kind: SavingKind }): ReactNode {
  const { icon: Icon, color } = SAVING_KINDS[kind];
  return (
    <span className={styles.mark} style={{ color }}>
      <Icon size={15} />
    </span>
  );
}
