import { t } from '@burnwhy/messages';
import { agentName } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import { rich } from '../../language/rich';
import { AccountLimits } from '../usage/account-limits';
import { useLimits } from './api';
import styles from './board.module.css';

export function Limits(): ReactNode {
  const { data } = useLimits();
  if (!data || data.accounts.length === 0) return null;
  const reported = data.accounts.filter(({ limits }) => limits.length > 0);
  if (reported.length === 0) {
    return (
      <p className={styles.footnote}>
        {rich(
          'No plan’s limits are known. <code>burnwhy statusline-tap --help</code> says how to record them.',
        )}
      </p>
    );
  }
  return (
    <section aria-label={t('Plan limits')} className={styles.limits}>
      {reported.map(({ agent, name, ...account }, place) => (
        <AccountLimits
          key={place}
          account={{ ...account, name: name ?? agentName(agent) }}
          at={data.at}
        />
      ))}
    </section>
  );
}
