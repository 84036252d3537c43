import { t, tAs } from '@burnwhy/messages';
import type { Contrast } from '@burnwhy/sessions';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { changeOf } from '../../format/metrics';
import { UNKNOWN } from '../../format/numbers';
import { Card } from '../../ui/card';
import { Clipped, Delta } from '../../ui/figures';
import { Empty } from '../../ui/states';
import { ContrastTable } from './contrast-table';
import styles from './contrast.module.css';
import type { Side } from './side-card';

export interface ContrastRow extends Contrast<number | null> {
  format: (value: number) => string;
  /** For each session, the address of the turn with the greatest part in its figure. */
  hrefs?: Record<Side, string>;
}

function greatest(rows: readonly ContrastRow[]): number {
  return Math.max(...rows.flatMap(({ a, b }) => [a ?? 0, b ?? 0]));
}

function Value({ row, side }: { row: ContrastRow; side: Side }): ReactNode {
  const value = row[side];
  if (value === null) return UNKNOWN;
  if (value === 0 || !row.hrefs) return row.format(value);
  return (
    <Link
      href={row.hrefs[side]}
      prefetch={false}
      title={t('Go to the turn')}
      className={styles.value}
    >
      {row.format(value)}
    </Link>
  );
}

function Cells({ row, scale }: { row: ContrastRow; scale: number }): ReactNode {
  const { name, a, b } = row;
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
      <td>
        <Value row={row} side="a" />
      </td>
      <td>
        <Value row={row} side="b" />
      </td>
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
        <ContrastTable heading={heading} last={tAs('difference', 'Change')} rows={rows} few={few}>
          {(row) => <Cells row={row} scale={greatest(oneScale ? rows : [row])} />}
        </ContrastTable>
      )}
    </Card>
  );
}
