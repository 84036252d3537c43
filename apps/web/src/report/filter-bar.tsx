import { type Dimension, OTHER } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '../api/queries';
import { DIMENSION_LABELS, labelOf } from '../identity/names';
import { useScope, useView } from '../view/use-view';
import styles from './filter-bar.module.css';
import { FilterChip } from './filter-chip';

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={t('Filters')} className={styles.bar}>
      <ListFilter size={15} className={styles.icon} />
      <DimensionFilter by="repo" />
      <DimensionFilter by="model" />
      <DimensionFilter by="agent" />
      <SquadFilter />
      {children}
    </div>
  );
}

function SquadFilter(): ReactNode {
  const [{ squad }, changeView] = useView();
  const squads = useQuery(queries.squads()).data?.squads ?? [];
  if (squads.length === 0 && squad === null) return null;
  return (
    <FilterChip
      label={t('Squad')}
      value={squad}
      options={squads.map(({ name }) => name)}
      placeholder={t('There are no squads')}
      labelOf={(name) => name}
      onChange={(name) => changeView({ squad: name })}
    />
  );
}

/** Offers what was used in the period under the other filters, dearest first. */
function DimensionFilter({ by }: { by: Dimension }): ReactNode {
  const [view, changeView] = useView();
  const { filters } = useScope();
  const { data, error } = useQuery(queries.breakdown({ ...filters, [by]: undefined, by }));
  return (
    <FilterChip
      label={DIMENSION_LABELS[by]}
      value={view[by]}
      options={data?.rows.map(({ name }) => name).filter((name) => name !== OTHER) ?? []}
      placeholder={data ? t('None in this period') : (error?.message ?? t('Loading…'))}
      labelOf={(name) => labelOf(by, name)}
      onChange={(name) => changeView({ [by]: name })}
    />
  );
}
