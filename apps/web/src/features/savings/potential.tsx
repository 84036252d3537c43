import { savingKindSchema, type Savings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { Legend } from '../../charts/chart';
import { formatPercent, formatUsd } from '../../format/numbers';
import { Swatch } from '../../ui/figures';
import { useScope } from '../../view/use-view';
import styles from './potential.module.css';
import { savedByAll, SAVING_KINDS } from './saving-kinds';

/** What all the fixes together would have saved, as parts of the spend. */
export function Potential({ savings }: Savings): ReactNode {
  const spend = useQuery(queries.spendSummary(useScope().filters)).data?.current.usd;
  const saved = savedByAll(savings);
  const parts = savingKindSchema.options
    .map((id) => {
      const usd = savedByAll(savings.filter(({ kind }) => kind === id));
      return { id, usd, ...SAVING_KINDS[id] };
    })
    .filter(({ usd }) => usd > 0)
    .sort((left, right) => right.usd - left.usd);
  const rest = spend
    ? [{ id: 'rest', usd: spend - saved, label: t('Still spent'), color: 'var(--line-strong)' }]
    : [];
  const all = [...parts, ...rest];
  return (
    <div className={styles.potential}>
      <dl>
        <dt>{t('Could have been saved')}</dt>
        <dd className={styles.total}>{formatUsd(saved)}</dd>
        <dd>
          {spend
            ? t('{share} of the {amount} spent', {
                share: formatPercent(saved / spend),
                amount: formatUsd(spend),
              })
            : null}
        </dd>
      </dl>
      <div className={styles.parts}>
        <div className={styles.bar}>
          {all.map(({ id, usd, color }) => (
            <span key={id} style={{ flexGrow: (100 * usd) / saved, background: color }} />
          ))}
        </div>
        <Legend
          keys={all.map(({ id, usd, label, color }) => ({
            id,
            mark: <Swatch color={color} />,
            label: `${label} ${formatUsd(usd)}`,
          }))}
        />
      </div>
    </div>
  );
}
