import type { Saving, Savings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Fragment, type ReactNode } from 'react';
import { keyOf } from '../../identity/names';
import { ROW_STOP } from '../../keyboard/rows';
import { Cost } from '../../ui/figures';
import { ViewLink } from '../../view/links';
import { useView } from '../../view/use-view';
import { SavingDetails } from './saving-details';
import { savedByAll } from './saving-kinds';
import styles from './saving-list.module.css';
import { SavingMark } from './saving-mark';
import { SavingNote } from './saving-note';

/** One saving is always open: beside the list where there is room, and else under its row. */
export function SavingList({ savings }: Savings): ReactNode {
  const [view] = useView();
  const open =
    savings.find(({ kind, name }) => kind === view.saving && name === view.savingName) ??
    savings[0];
  // The spare last track takes up whatever the details are taller than the list.
  const gridTemplateRows = `repeat(${savings.length + 2}, auto) 1fr`;
  return (
    <div className={styles.list} style={{ gridTemplateRows }}>
      <div className={styles.head} aria-hidden>
        <span>{t('Fix')}</span>
        <span>{t('Alone')}</span>
        <span>{t('Combined')}</span>
      </div>
      {savings.map((saving) => (
        <Fragment key={keyOf(saving)}>
          <Row saving={saving} open={saving === open} />
          {saving === open && (
            <div className={styles.details}>
              <SavingDetails saving={saving} />
            </div>
          )}
        </Fragment>
      ))}
      <div className={styles.sum}>
        <span>{t('All together')}</span>
        <Cost usd={savedByAll(savings)} />
      </div>
    </div>
  );
}

function Row({ saving, open }: { saving: Saving; open: boolean }): ReactNode {
  return (
    <ViewLink
      {...ROW_STOP}
      change={{ saving: saving.kind, savingName: saving.name }}
      aria-current={open}
      className={styles.row}
    >
      <span className={styles.fix}>
        <SavingMark kind={saving.kind} />
        <span>
          {saving.title}
          <SavingNote saving={saving} />
        </span>
      </span>
      <span className={styles.alone}>
        <span className="visually-hidden">{t('Alone')} </span>
        <Cost usd={saving.usdAlone} />
      </span>
      <span>
        <span className="visually-hidden">{t('Combined')} </span>
        <Cost usd={saving.usd} />
      </span>
    </ViewLink>
  );
}
