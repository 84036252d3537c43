import type { ModelAlias, ModelPrice, SpendBreakdown } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { type SettingsEdit, useEditSettings } from '../../api/mutations';
import { formatCount, formatRate } from '../../format/numbers';
import { modelLabel } from '../../identity/names';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import type { Column } from '../../ui/data-table';
import { Clipped } from '../../ui/figures';
import { AliasDialog } from './alias-dialog';
import { PriceDialog } from './price-dialog';
import { replaceAlias, replacePrice } from './price-edits';
import { actionsColumn } from './row-actions';
import styles from './settings.module.css';

const EDIT = <Button variant="quiet">{t('Edit')}</Button>;

function modelColumn<Row extends object>(
  modelOf: (row: Row) => string,
  briefOf?: (row: Row) => string,
): Column<Row> {
  return {
    header: t('Model'),
    meta: { kind: 'main' },
    cell: ({ row }) => (
      <>
        <Clipped>{modelLabel(modelOf(row.original))}</Clipped>
        {briefOf && <small className={styles.inBrief}>{briefOf(row.original)}</small>}
      </>
    ),
  };
}

function rateColumn(
  header: string,
  rateOf: (price: ModelPrice) => number,
  needs: 'medium' | 'wide',
): Column<ModelPrice> {
  return {
    header,
    meta: { kind: 'number', needs },
    cell: ({ row }) => formatRate(rateOf(row.original)),
  };
}

export const UNPRICED_COLUMNS: Column<SpendBreakdown['rows'][number]>[] = [
  modelColumn(({ name }) => name),
  {
    header: t('Unpriced requests'),
    meta: { kind: 'number', needs: 'medium' },
    cell: ({ row }) => formatCount(row.original.unpricedRequests),
  },
  actionsColumn(({ name }) => (
    <>
      <AliasDialog model={name} trigger={<Button variant="quiet">{t('Price as…')}</Button>} />
      <PriceDialog model={name} trigger={<Button>{t('Set price')}</Button>} />
    </>
  )),
];

export const PRICE_COLUMNS: Column<ModelPrice>[] = [
  modelColumn(
    ({ model }) => model,
    ({ input, output, from }) => `${formatRate(input)} / ${formatRate(output)} ${from ?? ''}`,
  ),
  {
    header: t('From'),
    meta: { needs: 'medium' },
    cell: ({ row }) => row.original.from ?? t('The start'),
  },
  rateColumn(t('Input'), ({ input }) => input, 'medium'),
  rateColumn(t('Output'), ({ output }) => output, 'medium'),
  rateColumn(t('Cache read'), ({ cacheRead, input }) => cacheRead ?? input, 'wide'),
  rateColumn(t('Cache write'), ({ cacheWrite, input }) => cacheWrite ?? input, 'wide'),
  actionsColumn((price) => (
    <>
      <PriceDialog price={price} trigger={EDIT} />
      <Remove
        label={t('Remove the price of {name}', { name: price.model })}
        question={t('Remove the price of {name}?', { name: price.model })}
        removal={replacePrice(price)}
      />
    </>
  )),
];

export const ALIAS_COLUMNS: Column<ModelAlias>[] = [
  modelColumn(
    ({ model }) => model,
    ({ pricedAs }) => `→ ${pricedAs}`,
  ),
  { header: t('Priced as'), meta: { needs: 'medium' }, cell: ({ row }) => row.original.pricedAs },
  actionsColumn((alias) => (
    <>
      <AliasDialog alias={alias} trigger={EDIT} />
      <Remove
        label={t('Remove the alias of {name}', { name: alias.model })}
        question={t('Remove the alias of {name}?', { name: alias.model })}
        removal={replaceAlias(alias)}
      />
    </>
  )),
];

interface RemoveProps {
  label: string;
  question: string;
  removal: SettingsEdit;
}

function Remove({ label, question, removal }: RemoveProps): ReactNode {
  const edit = useEditSettings();
  return (
    <Confirm
      verb={t('Remove')}
      label={label}
      question={question}
      consequence={t('History is priced again without it.')}
      busy={edit.isPending}
      onConfirm={() => edit.mutateAsync(removal)}
    />
  );
}
