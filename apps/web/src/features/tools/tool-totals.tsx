import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { callCount } from '../../format/counts';
import { changeInPoints, changeOf, versus, versusUsd } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent } from '../../format/numbers';
import { Cost, Delta } from '../../ui/figures';
import { Stat, Stats } from '../../ui/stats';
import { SessionsLink } from '../../view/links';
import { useScope } from '../../view/use-view';
import { shareOfCalls, sumUses, type ToolRow, type ToolTotals as Totals } from './tool-use';

const AMOUNTS = [
  {
    key: 'calls',
    label: t('Calls'),
    explanation: t('Calls to any tool'),
    format: ({ calls }: Totals) => formatCount(calls),
  },
  {
    key: 'resultTokens',
    label: t('Result tokens'),
    explanation: t('What the results added to contexts'),
    // They are measured by the growth of contexts, which some agents do not record.
    format: ({ calls, resultTokens }: Totals) =>
      formatCompact(calls > 0 && resultTokens === 0 ? null : resultTokens),
  },
] as const;

const RATES = [
  { key: 'errors', label: t('Errors'), explanation: t('The share of calls that failed') },
  {
    key: 'repeats',
    label: t('Repeats'),
    explanation: t('The share of calls with the input and the result of an earlier one'),
  },
] as const;

export function ToolTotals({ rows }: { rows: ToolRow[] }): ReactNode {
  const { comparable } = useScope();
  const current = sumUses(rows.map((row) => row.current));
  const previous = sumUses(rows.map((row) => row.previous));
  return (
    <Stats>
      <Stat
        label={t('Carrying cost')}
        explanation={t('What the results of all tools cost, in every request that held them')}
        value={
          <SessionsLink change={{ cause: 'tool' }}>
            <Cost usd={current.usd} />
          </SessionsLink>
        }
      >
        {comparable ? (
          <>
            <Delta change={changeOf(current.usd, previous.usd)} good="down" />
            {versusUsd(previous.usd)}
          </>
        ) : (
          t('in all history')
        )}
      </Stat>
      {AMOUNTS.map(({ key, format, ...stat }) => (
        <Stat key={key} {...stat} value={format(current)}>
          {comparable && (
            <>
              <Delta change={changeOf(current[key], previous[key])} />
              {versus(format(previous))}
            </>
          )}
        </Stat>
      ))}
      {RATES.map(({ key, ...stat }) => (
        <Stat key={key} {...stat} value={formatPercent(shareOfCalls(current, key))}>
          {comparable && (
            <Delta
              change={changeInPoints(shareOfCalls(current, key), shareOfCalls(previous, key))}
              good="down"
            />
          )}
          {callCount(current[key])}
        </Stat>
      ))}
    </Stats>
  );
}
