import type { Score } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import styles from './session-score.module.css';

export function SessionScore({
  score: { value, reading, deductions },
}: {
  score: Score;
}): ReactNode {
  return (
    <section>
      <div className={styles.score}>
        <svg aria-hidden viewBox="0 0 48 48">
          <circle cx={24} cy={24} r={21} />
          {value > 0 && (
            <circle cx={24} cy={24} r={21} pathLength={100} strokeDasharray={`${value} 100`} />
          )}
        </svg>
        <h3>{t('Efficiency score')}</h3>
        <strong>
          {value}
          <span className="visually-hidden"> {t('out of 100')}</span>
        </strong>
        <p>{reading}</p>
      </div>
      {deductions.length > 0 && (
        <ul className={styles.deductions} aria-label={t('Deductions from 100')}>
          {deductions.map(({ kind, points, reason }) => (
            <li key={kind}>
              <strong>−{points}</strong>
              {reason}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
