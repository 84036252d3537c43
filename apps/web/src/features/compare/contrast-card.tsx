import type { Contrast } from '@burnwhy/sessions';
import type { ReactNode } from 'react';
import { changeOf } from '../../format/metrics';
import { UNKNOWN } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Clipped, Delta } from '../../ui/figures';
import { Empty } from '../../ui/states';
import { ContrastTable } from './contrast-table';
import styles from './contrast.module.css';

export interface ContrastRow extends Contrast<number | null> {
  format: (value: number) => string;
}

function greatest(rows: readonly ContrastRow[]): number {
  return Math.max(...rows.flatMap(({ a, b }) => [a ?? 0, b ?? 0]));
}

function Cells({ row, scale }: { row: ContrastRow; scale: number }): ReactNode {
  const { name, a, b, format } = row;
  const width = (value: number | null): string => `${value ? (value / scale) * 100 : 0}%`;
  return (
    <>
      <th scope="row">
        <div className={styles.named}>
          <Clipped>{name}</Clipped>
          <span className={styles.bars}>
            <span style={{ width: width(a) }} />
            <span style={{ width: width(b) }} />
          </span>
        </div>
      </th>
      <td>{a === null ? UNKNOWN : format(a)}</td>
      <td>{b === null ? UNKNOWN : format(b)}</td>
      <td>
        <Delta change={changeOf(b, a)} />
      </td>
    </>
  );
}

interface ContrastCardProps {
  title: string;
  hint?: string;
  heading: string;
  rows: ContrastRow[];
  few?: number;
  /** All rows have one unit, so their bars can be compared with each other too. */
  oneScale?: boolean;
  empty?: string;
}

export function ContrastCard(props: ContrastCardProps): ReactNode {
  const { title, hint, heading, rows, few, oneScale, empty } = props;
  return (
    <Card flush title={title} hint={hint}>
      {rows.length === 0 && empty ? (
        <Empty title={empty} />
      ) : (
        <ContrastTable heading={heading} last="Change" rows={rows} few={few}>
          {(row) => <Cells row={row} scale={greatest(oneScale ? rows : [row])} />}
        </ContrastTable>
      )}
    </Card>
  );
}
