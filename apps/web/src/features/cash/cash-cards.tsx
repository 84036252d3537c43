import type { Cash, CashSavings } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { formatUsd, UNKNOWN } from '../../format/numbers';
import { Card, Panel } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped } from '../../ui/figures';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { Stat, Stats } from '../../ui/stats';
import { useScope } from '../../view/use-view';
import { useCash, useCashSavings } from './api';

type CashSaving = CashSavings['savings'][number];

const usdOrUnknown = (usd: number | null): string => (usd === null ? UNKNOWN : formatUsd(usd));

/** Without a subscription, list price is all there is to say. */
function involvesSeats({ coveredUsd, seatFeesUsd }: Cash): boolean {
  return coveredUsd !== 0 || Boolean(seatFeesUsd);
}

export function CashSplit(): ReactNode {
  const cash = useCash(useScope().filters).data;
  if (!cash || !involvesSeats(cash)) return null;
  if (cash.withheld)
    return (
      <Notice tone="info">
        {t('Cash is not told from covered work. {reason}', { reason: cash.withheld })}
      </Notice>
    );
  return (
    <Panel>
      <Stats>
        <Stat
          label={t('Cash')}
          explanation={t('Work paid per token, and seat fees by the day.')}
          value={usdOrUnknown(cash.cashUsd)}
        >
          {t('For {amount} of work at list price', { amount: formatUsd(cash.listUsd) })}
        </Stat>
        <Stat
          label={t('Paid per token')}
          explanation={t('Work that no subscription covers, at list price.')}
          value={usdOrUnknown(cash.perTokenUsd)}
        >
          {t('What fixes can lower')}
        </Stat>
        <Stat
          label={t('Seat fees')}
          explanation={t('Those that admins have recorded, by the day.')}
          value={usdOrUnknown(cash.seatFeesUsd)}
        >
          {cash.seatFeesUsd === null
            ? t('Not split by repository or model')
            : t('As recorded in Settings')}
        </Stat>
        <Stat
          label={t('Covered by seats')}
          explanation={t('What the work on subscriptions would have cost per token.')}
          value={usdOrUnknown(cash.coveredUsd)}
        >
          {t('Value at list price')}
        </Stat>
      </Stats>
    </Panel>
  );
}

const COLUMNS: Column<CashSaving>[] = [
  {
    header: t('Fix'),
    meta: { kind: 'main' },
    cell: ({ row }) => <Clipped>{row.original.title}</Clipped>,
  },
  {
    header: t('Covered by seats'),
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row: { original } }) =>
      usdOrUnknown(original.cashUsd === null ? null : original.usd - original.cashUsd),
  },
  {
    header: t('Cash'),
    meta: { kind: 'total' },
    cell: ({ row }) => usdOrUnknown(row.original.cashUsd),
  },
];

export function SavingsInCash(): ReactNode {
  const { coveredUsd } = useCash(useScope().filters).data ?? {};
  return coveredUsd ? <SavingsTable /> : null;
}

function SavingsTable(): ReactNode {
  const query = useCashSavings(useScope().filters);
  return (
    <Card
      title={t('What they save in cash')}
      hint={t('On a subscription, a fix spares the seat’s usage limits but lowers no bill.')}
      flush
    >
      <Loaded query={query} height={200}>
        {({ savings }) => (
          <DataTable
            label={t('Savings in cash')}
            columns={COLUMNS}
            rows={savings}
            idOf={({ kind, name }) => JSON.stringify([kind, name])}
          />
        )}
      </Loaded>
    </Card>
  );
}
