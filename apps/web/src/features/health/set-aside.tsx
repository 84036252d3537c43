import type { HealthReport } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { labelOf } from '../../identity/names';
import { Card } from '../../ui/card';
import styles from './health.module.css';

export function SetAside({ count, visible }: HealthReport['setAside']): ReactNode {
  if (count === 0) return null;
  return (
    <Card
      flush
      title={t('{count, plural, one {One session is} other {# sessions are}} set aside', { count })}
      hint={t(
        'Analysis failed repeatedly, so the figures lack what these sessions last sent. Their records are kept, and each is tried again when it grows or the server is upgraded.',
      )}
    >
      <ul className={styles.findings}>
        {visible.map(({ agent, sessionId, reason }, index) => (
          <li key={index} data-urgent>
            <TriangleAlert size={15} />
            <div>
              <strong>
                {labelOf('agent', agent)} · {sessionId}
              </strong>
              <p>{reason}</p>
            </div>
          </li>
        ))}
        {visible.length < count && (
          <li>
            <Info size={15} />
            <p>
              {t('Only sessions that you may see are listed. The server’s log has every cause.')}
            </p>
          </li>
        )}
      </ul>
    </Card>
  );
}
