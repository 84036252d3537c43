'use client';

import { t } from '@burnwhy/messages';
import { ArrowLeftRight } from 'lucide-react';
import { parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { Page } from '../../frame/page';
import { PAGES } from '../../frame/pages';
import { Button } from '../../ui/button';
import styles from './compare.module.css';
import { Differences } from './differences';
import { Picker } from './picker';
import { type Side, SideCard } from './side-card';

const PARAMS = { a: parseAsString, b: parseAsString, q: parseAsString.withDefault('') };

export function Compare(): ReactNode {
  const [{ a, b, q }, setParams] = useQueryStates(PARAMS, { history: 'push' });
  const choose = (side: Side, id: string | null): void => void setParams({ [side]: id, q: null });
  const swap = a && b && (
    <Button onClick={() => void setParams({ a: b, b: a })}>
      <ArrowLeftRight size={14} /> {t('Swap')}
    </Button>
  );
  const missing = a ? 'b' : 'a';
  return (
    <Page page={PAGES.compare} action={swap}>
      <div className={styles.pair}>
        <SideCard side="a" id={a} onClear={() => choose('a', null)} />
        <SideCard side="b" id={b} onClear={() => choose('b', null)} />
      </div>
      {a && b ? (
        <Differences a={a} b={b} />
      ) : (
        <Picker
          side={missing}
          other={a ?? b}
          words={q}
          onSearch={(words) => void setParams({ q: words })}
          onChoose={(id) => choose(missing, id)}
        />
      )}
    </Page>
  );
}
