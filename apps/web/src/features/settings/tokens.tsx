import type { Token, TokenScope } from '@burnwhy/contract';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRevokeToken } from '../../api/mutations';
import { queries } from '../../api/queries';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { Clipped, Moment } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { actionsColumn } from './row-actions';
import styles from './settings.module.css';

const SCOPES: Record<TokenScope, string> = { ship: 'Send sessions', read: 'Read reports' };

const COLUMNS: Column<Token>[] = [
  {
    header: 'Name',
    meta: { kind: 'main' },
    cell: ({ row }) => <Clipped>{row.original.name}</Clipped>,
  },
  { header: 'Can', meta: { needs: 'medium' }, cell: ({ row }) => SCOPES[row.original.scope] },
  {
    header: 'Created',
    meta: { needs: 'medium' },
    cell: ({ row }) => <Moment at={row.original.createdAt} />,
  },
  {
    header: 'Last used',
    cell: ({ row: { original } }) =>
      original.lastUsedAt ? <Moment at={original.lastUsedAt} /> : 'Never',
  },
  actionsColumn((token) => <Revoke token={token} />),
];

export function Tokens(): ReactNode {
  const query = useQuery(queries.tokens());
  return (
    <Card title="Your tokens" hint="Revoke one when its laptop is lost or no longer yours." flush>
      <Loaded query={query} height={84}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <p className={styles.none}>You have no tokens.</p>
          ) : (
            <DataTable label="Your tokens" columns={COLUMNS} rows={tokens} idOf={({ id }) => id} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Revoke({ token }: { token: Token }): ReactNode {
  const revoke = useRevokeToken();
  return (
    <Confirm
      verb="Revoke"
      subject={token.name}
      consequence="The token stops working at once. What was sent with it stays."
      busy={revoke.isPending}
      onConfirm={() => revoke.mutateAsync(token.id)}
    />
  );
}
