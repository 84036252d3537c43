import type { Savings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { PAGES } from '../../frame/pages';
import { keyOf } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Headline } from '../../report/headline';
import { useIsUnpriced } from '../../report/use-is-unpriced';
import { buttonClass } from '../../ui/button';
import { Panel } from '../../ui/card';
import { Cost } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { PageLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { SavingMark } from '../savings/saving-mark';
import { SavingNote } from '../savings/saving-note';
import styles from './briefing.module.css';

/** What changed, and what to do about it. */
export function Briefing(): ReactNode {
  const { filters } = useScope();
  const change = useQuery(queries.spendChange(filters));
  const savings = useQuery(queries.savings(filters));
  return (
    <Panel>
      <section aria-label={t('What changed')} className={styles.change}>
        <Loaded query={change} height={50}>
          {({ headline }) => <Headline>{headline}</Headline>}
        </Loaded>
        <PageLink path={PAGES.spend.path} className={buttonClass('outline')}>
          {t('See why')}
          <ArrowRight size={14} />
        </PageLink>
      </section>
      <section aria-label={t('Best fixes')} className={styles.fixes}>
        <Loaded query={savings} height={112}>
          {(data) => <BestFixes {...data} />}
        </Loaded>
      </section>
    </Panel>
  );
}

function BestFixes({ savings }: Savings): ReactNode {
  if (useIsUnpriced())
    return <p className={styles.header}>{t('No priced usage in this period')}</p>;
  if (savings.length === 0) {
    return (
      <p className={styles.header}>{t('No fix would have saved a notable part of this spend.')}</p>
    );
  }
  const best = savings.slice(0, 3).sort((left, right) => right.usdAlone - left.usdAlone);
  return (
    <>
      <header className={styles.header}>
        <h2>{t('Best fixes, and what each would have saved')}</h2>
        <PageLink path={PAGES.savings.path} className={buttonClass('text')}>
          {t('All savings')}
        </PageLink>
      </header>
      <ol>
        {best.map((saving) => (
          <li key={keyOf(saving)}>
            <PageLink
              {...ROW_STOP}
              path={PAGES.savings.path}
              change={{ saving: saving.kind, savingName: saving.name }}
            >
              <SavingMark kind={saving.kind} />
              <span className={styles.title}>
                {saving.title}
                <SavingNote saving={saving} />
              </span>
              <strong>
                <Cost usd={saving.usdAlone} />
              </strong>
            </PageLink>
          </li>
        ))}
      </ol>
    </>
  );
}
