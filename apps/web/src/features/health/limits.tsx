import { sentences } from '@burnwhy/contract';
import { t, tDescriptor } from '@burnwhy/messages';
import { BLIND_SPOT_ADVICE, type Dialect, limitsOf } from '@burnwhy/normalize/dialects';
import type { ReactNode } from 'react';
import styles from './health.module.css';

export function Limits({ dialect }: { dialect: Dialect }): ReactNode {
  const limits = limitsOf(dialect).map(({ lack, advice }) => ({
    lack: tDescriptor(lack),
    advice: tDescriptor(advice),
  }));
  if (dialect.blindSpots.length > 0) {
    limits.push({
      lack: sentences(...dialect.blindSpots.map(tDescriptor)),
      advice: tDescriptor(BLIND_SPOT_ADVICE),
    });
  }
  if (limits.length === 0) return null;
  return (
    <details className={styles.limits}>
      <summary>{t('What {agent} cannot tell', { agent: dialect.name })}</summary>
      <ul>
        {limits.map(({ lack, advice }) => (
          <li key={lack}>
            {lack} <span>{advice}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
