import { type ColumnDef, type RowData, tableFeatures, useTable } from '@tanstack/react-table';
import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ViewLink } from '../view/links';
import type { View } from '../view/params';
import styles from './data-table.module.css';

type SortParam = 'sort' | 'rank';

interface ColumnMeta {
  /** `main` takes the room that is left, `number` is set to the right, and `total` stands out too. */
  kind?: 'main' | 'number' | 'total';
  /** The width that the table needs before the column is shown. */
  needs?: 'medium' | 'wide';
  /** The order of the rows, largest first, when the header is chosen. */
  sort?: View[SortParam];
}

const columnMeta: ColumnMeta = {};
const features = tableFeatures({ columnMeta });

export type Column<Row extends RowData> = ColumnDef<typeof features, Row>;

interface DataTableProps<Row extends RowData> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  idOf: (row: Row) => string;
  /** The present order. Without it, the table cannot be sorted. */
  sort?: View[SortParam];
  /** The parameter of the address that holds the order. */
  sortParam?: SortParam;
}

/** A link in a row that has `ROW_STOP` covers the whole row. */
export function DataTable<Row extends RowData>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, idOf, sort, sortParam = 'sort' } = props;
  const table = useTable({ features, columns, data: rows, getRowId: idOf });
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {table.getFlatHeaders().map((header) => {
            const meta = header.column.columnDef.meta ?? {};
            const title = <table.FlexRender header={header} />;
            return (
              <th
                key={header.id}
                scope="col"
                aria-sort={sort && sort === meta.sort ? 'descending' : undefined}
                {...layoutOf(meta)}
              >
                {sort && meta.sort ? (
                  <ViewLink change={{ [sortParam]: meta.sort }}>
                    <ArrowDown size={12} />
                    {title}
                  </ViewLink>
                ) : (
                  title
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getAllCells().map((cell) => (
              <td key={cell.id} {...layoutOf(cell.column.columnDef.meta)}>
                <table.FlexRender cell={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function layoutOf({ kind, needs }: ColumnMeta = {}): Record<string, string | undefined> {
  return { 'data-kind': kind, 'data-needs': needs };
}
