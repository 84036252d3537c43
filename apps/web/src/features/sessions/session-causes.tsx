import type { LabelledCharge } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatPercent } from '../../format/numbers';
import { causeTitle, keyOf } from '../../identity/names';
import { Clipped, Cost } from '../../ui/figures';
import styles from './session-causes.module.css';

const FIRST_CAUSES = 6;

export function SessionCauses({ causes }: { causes: LabelledCharge[] }): ReactNode {
  const total = causes.reduce((sum, { usd }) => sum + usd, 0);
  const rest = causes.slice(FIRST_CAUSES);
  if (total === 0) return null;
  return (
    <section>
      <h3>{t('Where the money went')}</h3>
      <Causes causes={causes.slice(0, FIRST_CAUSES)} total={total} />
      {rest.length > 0 && (
        <details className={styles.more}>
          <summary>
            {t('{count, plural, one {# smaller cause} other {# smaller causes}}', {
              count: rest.length,
            })}
          </summary>
          <Causes causes={rest} total={total} />
        </details>
      )}
    </section>
  );
}

function Causes({ causes, total }: { causes: LabelledCharge[]; total: number }): ReactNode {
  return (
    <ul className={styles.causes}>
      {causes.map((cause) => (
        <li key={keyOf(cause)}>
          <Clipped>{causeTitle(cause)}</Clipped>
          <small>{formatPercent(cause.usd / total)}</small>
          <Cost usd={cause.usd} />
          <span className={styles.track}>
            <span style={{ width: `${(cause.usd / total) * 100}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}
