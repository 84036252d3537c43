import { t } from '@burnwhy/messages';
import { LISTED_DIALECTS } from '@burnwhy/normalize/dialects';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTeam } from '../../api/team';
import { AgentMark } from '../../identity/agent-mark';
import { rich } from '../../language/rich';
import { Panel } from '../../ui/card';
import { Empty } from '../../ui/states';
import { ConnectSteps } from './connect-steps';
import styles from './connect.module.css';

/** Stands in for every report until the first session has been analysed. */
export function NeverConnected(): ReactNode {
  if (useTeam().status.pendingSessions > 0) {
    return (
      <Panel>
        <Empty icon={Hourglass} title={t('The first sessions have arrived')}>
          {t('They will appear here in a moment.')}
        </Empty>
      </Panel>
    );
  }
  return (
    <Panel>
      <div className={styles.welcome}>
        <div className={styles.pitch}>
          <h2>{t('Connect your first laptop')}</h2>
          <p>
            {t(
              'Burnwhy reads the transcripts that your agents already keep, and sends counts, sizes and names. Prompts, replies and code stay on the laptop.',
            )}
          </p>
          <p>{t('This page fills in by itself when the first session arrives.')}</p>
          {['127.0.0.1', 'localhost'].includes(location.hostname) && (
            <p>
              {rich(
                'After <code>npm start</code>, this machine is connected already, and needs none of these steps.',
              )}
            </p>
          )}
          <ul aria-label={t('Supported agents')}>
            {LISTED_DIALECTS.map(({ id, name }) => (
              <li key={id}>
                <AgentMark id={id} />
                {name}
              </li>
            ))}
          </ul>
        </div>
        <ConnectSteps />
      </div>
    </Panel>
  );
}
