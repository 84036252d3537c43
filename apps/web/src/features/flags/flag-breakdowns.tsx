import { FLAG_KINDS, type FlagSummary, type FlagTally, NO_REPO } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { MAX_SERIES } from '../../charts/spend-bars';
import { changeOf } from '../../format/metrics';
import { repoLabel } from '../../identity/names';
import { useColors } from '../../identity/use-colors';
import { ROW_STOP } from '../../keyboard/rows';
import { BarList, BarRow } from '../../ui/bar-list';
import { Card } from '../../ui/card';
import { Clipped, Delta, Swatch } from '../../ui/figures';
import { useShowAll } from '../../ui/show-all';
import { ViewLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { flagColors } from './flag-colors';
import { FlagCost } from './flag-cost';
import { flagsInSessions } from './flag-wording';

interface Row extends FlagTally {
  /** The value of the filter that it adds. */
  name: string;
  label: string;
  meaning: string;
  color: string;
}

export function FlagsByKind({ kinds }: Pick<FlagSummary, 'kinds'>): ReactNode {
  const raised = kinds.filter(({ count }) => count > 0);
  const colorOf = flagColors(raised);
  const rows = raised.map(({ kind, ...tally }) => {
    const { title, meaning } = FLAG_KINDS[kind];
    return { ...tally, name: kind, label: title, meaning, color: colorOf(kind) };
  });
  return (
    <Ranking
      title={t('By kind')}
      hint={t(
        'Costs overlap: two flags can price the same tokens, so fixing both saves less than their sum.',
      )}
      filter="flag"
      rows={rows}
    />
  );
}

export function FlagsByRepo({ repos }: Pick<FlagSummary, 'repos'>): ReactNode {
  const raised = repos.filter(({ count }) => count > 0);
  const colorOf = useColors(
    'repo',
    raised.map(({ repo }) => repo ?? NO_REPO),
  );
  const rows = raised.map(({ repo, ...tally }) => {
    const name = repo ?? NO_REPO;
    const label = repoLabel(repo);
    return { ...tally, name, label, meaning: repo ?? label, color: colorOf(name) };
  });
  return <Ranking title={t('By repository')} filter="repo" rows={rows} />;
}

interface RankingProps {
  title: string;
  hint?: string;
  filter: 'flag' | 'repo';
  rows: Row[];
}

function Ranking({ title, hint, filter, rows }: RankingProps): ReactNode {
  const { comparable } = useScope();
  const { limit, toggle } = useShowAll(filter, rows.length, MAX_SERIES);
  return (
    <Card title={title} hint={hint} action={toggle} flush>
      <BarList>
        {rows.slice(0, limit).map((row) => (
          <ViewLink key={row.name} {...ROW_STOP} change={{ [filter]: row.name }}>
            <BarRow
              mark={<Swatch color={row.color} />}
              label={<Clipped title={row.meaning}>{row.label}</Clipped>}
              detail={
                <>
                  {flagsInSessions(row.count, row.sessions)}
                  {comparable && (
                    <Delta change={changeOf(row.count, row.previousCount)} good="down" />
                  )}
                </>
              }
              value={<FlagCost usd={row.usd} />}
            />
          </ViewLink>
        ))}
      </BarList>
    </Card>
  );
}
