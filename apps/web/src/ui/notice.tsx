import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  tone: 'info' | 'caution' | 'error';
  children: ReactNode;
}

export function Notice({ tone, children }: NoticeProps): ReactNode {
  const Icon = tone === 'info' ? Info : TriangleAlert;
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : 'note'}>
      <Icon size={15} />
      <p>{children}</p>
    </div>
  );
}
