import type { ToolGrouping } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { callCount, sessionCount } from '../../format/counts';
import { changeOf } from '../../format/metrics';
import { formatCompact, formatCount, formatPercent } from '../../format/numbers';
import { ROW_STOP } from '../../keyboard/rows';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped, Cost, Delta } from '../../ui/figures';
import { SessionsLink } from '../../view/links';
import { useScope, useView } from '../../view/use-view';
import { rankTools, shareOfCalls, sumUses, type ToolRow } from './tool-use';
import styles from './tools.module.css';

interface Row extends ToolRow {
  by: ToolGrouping;
  /** Its part of the carrying cost of all the rows, from 0 to 1. */
  share: number;
}

const COLUMNS: Column<Row>[] = [
  { header: t('Name'), meta: { kind: 'main' }, cell: ({ row }) => <Name {...row.original} /> },
  {
    header: t('Calls'),
    meta: { kind: 'number', needs: 'medium', sort: 'calls' },
    cell: ({ row }) => formatCount(row.original.current.calls),
  },
  {
    header: t('Average result'),
    meta: { kind: 'number', needs: 'medium', sort: 'size' },
    cell: ({ row }) => formatCompact(row.original.current.averageResultChars),
  },
  {
    header: t('Largest'),
    meta: { kind: 'number', needs: 'wide', sort: 'largest' },
    cell: ({ row }) => formatCompact(row.original.current.largestResultChars),
  },
  {
    header: t('Errors'),
    meta: { kind: 'number', needs: 'wide', sort: 'errors' },
    cell: ({ row }) => <Calls row={row.original} figure="errors" />,
  },
  {
    header: t('Repeats'),
    meta: { kind: 'number', needs: 'wide', sort: 'repeats' },
    cell: ({ row }) => <Calls row={row.original} figure="repeats" />,
  },
  {
    header: t('Carrying cost'),
    meta: { kind: 'number', sort: 'cost' },
    cell: ({ row }) => <CarryingCost {...row.original} />,
  },
];

interface ToolTableProps {
  label: string;
  by: ToolGrouping;
  rows: ToolRow[];
}

export function ToolTable({ label, by, rows }: ToolTableProps): ReactNode {
  const [{ rank }] = useView();
  const total = sumUses(rows.map(({ current }) => current)).usd;
  const ranked = rankTools(rows, rank).map((row) => ({
    ...row,
    by,
    share: total ? (row.current.usd ?? 0) / total : 0,
  }));
  return (
    <DataTable
      label={label}
      columns={COLUMNS}
      rows={ranked}
      idOf={({ name }) => name}
      sort={rank}
      sortParam="rank"
    />
  );
}

function Name({ name, server, by, current }: Row): ReactNode {
  const { sessions, calls, averageResultChars, errors, repeats } = current;
  return (
    <SessionsLink {...ROW_STOP} change={{ [by]: name }} className={styles.name}>
      <strong>
        <Clipped>{name}</Clipped>
      </strong>
      <small>
        {server !== null && `${t('MCP server {server}', { server })} · `}
        {sessions === 0 ? t('Not used in this period') : sessionCount(sessions)}
      </small>
      <small data-until="medium">
        {callCount(calls)}
        {averageResultChars !== null &&
          ` · ${t('average result {size}', { size: formatCompact(averageResultChars) })}`}
      </small>
      {errors + repeats > 0 && (
        <small data-until="wide">
          {t(
            '{errors, plural, one {# error} other {# errors}} · {repeats, plural, one {# repeat} other {# repeats}}',
            { errors, repeats },
          )}
        </small>
      )}
    </SessionsLink>
  );
}

function Calls({
  row: { current },
  figure,
}: {
  row: Row;
  figure: 'errors' | 'repeats';
}): ReactNode {
  return (
    <div className={styles.figure}>
      {formatCount(current[figure])}
      {current[figure] > 0 && <small>{formatPercent(shareOfCalls(current, figure))}</small>}
    </div>
  );
}

function CarryingCost({ current, previous, share }: Row): ReactNode {
  const { comparable } = useScope();
  return (
    <div className={styles.cost}>
      <span className={styles.track}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      <div className={styles.figure}>
        <strong>
          <Cost usd={current.usd} />
        </strong>
        {comparable && <Delta change={changeOf(current.usd, previous.usd)} good="down" />}
      </div>
    </div>
  );
}
