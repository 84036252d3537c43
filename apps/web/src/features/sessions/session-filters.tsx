import { FLAG_KINDS, flagKindSchema, severitySchema, UNNAMED } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queries } from '../../api/queries';
import { causeTitle, keyOf } from '../../identity/names';
import { FilterChip } from '../../report/filter-chip';
import { FixedChip } from '../../report/fixed-chip';
import { useScope, useView } from '../../view/use-view';
import { useTags } from '../notes/api';

const NAMED = [
  { param: 'branch', label: t('Branch') },
  { param: 'clientVersion', label: t('Client version') },
  { param: 'tool', label: t('Tool') },
  { param: 'server', label: t('Server') },
  { param: 'skill', label: t('Skill') },
] as const;

const AT_LEAST = { info: t('Any'), warning: t('Warning or worse'), critical: t('Critical') };

export function SessionFilters(): ReactNode {
  const [view] = useView();
  return (
    <>
      <FlagFilter />
      <CauseFilter />
      <LabelFilter />
      {view.saving && <SavingFilter kind={view.saving} name={view.savingName} />}
      {NAMED.map(({ param, label }) => {
        const value = view[param];
        if (value === null) return null;
        const shown = value === UNNAMED ? t('None') : value;
        return <FixedChip key={param} label={label} value={shown} without={{ [param]: null }} />;
      })}
    </>
  );
}

function FlagFilter(): ReactNode {
  const [{ flag, minSeverity }, changeView] = useView();
  return (
    <>
      <FilterChip
        label={t('Red flag')}
        value={flag}
        options={flagKindSchema.options}
        labelOf={(kind) => FLAG_KINDS[kind].title}
        onChange={(kind) => changeView({ flag: kind, ...(!kind && { minSeverity: null }) })}
      />
      {flag && (
        <FilterChip
          label={t('Severity')}
          value={minSeverity}
          options={severitySchema.options}
          labelOf={(severity) => AT_LEAST[severity]}
          onChange={(severity) => changeView({ minSeverity: severity })}
        />
      )}
    </>
  );
}

/** No tag holds a space. */
const PINNED = 'is pinned';

function LabelFilter(): ReactNode {
  const [{ tag, pinned }, changeView] = useView();
  const tags = useTags().data?.tags ?? [];
  return (
    <FilterChip
      label={t('Pin or tag')}
      value={pinned ? PINNED : tag}
      options={[PINNED, ...tags.map((one) => one.tag)]}
      labelOf={(value) => (value === PINNED ? t('Pinned') : value)}
      onChange={(value) =>
        changeView(value === PINNED ? { pinned: 'true', tag: null } : { pinned: null, tag: value })
      }
    />
  );
}

function CauseFilter(): ReactNode {
  const [{ cause, causeName }, changeView] = useView();
  const { data, error } = useQuery(queries.causes(useScope().filters));
  const causes = new Map(data?.causes.map((one) => [keyOf(one), one]));
  return (
    <FilterChip
      label={t('Cause')}
      value={cause && keyOf({ kind: cause, name: causeName })}
      options={[...causes.keys()]}
      placeholder={data ? t('None in this period') : (error?.message ?? t('Loading…'))}
      labelOf={(key) => {
        const known = causes.get(key);
        return known ? causeTitle(known) : key;
      }}
      onChange={(key) => {
        const chosen = key === null ? undefined : causes.get(key);
        changeView({ cause: chosen?.kind ?? null, causeName: chosen?.name ?? null });
      }}
    />
  );
}

function SavingFilter(saving: { kind: string; name: string | null }): ReactNode {
  const { data } = useQuery(queries.savings(useScope().filters));
  const key = keyOf(saving);
  const title = data?.savings.find((one) => keyOf(one) === key)?.title ?? key;
  return <FixedChip label={t('Fix')} value={title} without={{ saving: null, savingName: null }} />;
}
