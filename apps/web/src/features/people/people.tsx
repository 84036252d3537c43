import type { ListedPerson } from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { ShieldCheck, User, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '../../ui/card';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import { AccountActions } from './account-actions';
import { usePeople, useSetRole } from './api';
import { ROLES } from '../../identity/roles';

const COLUMNS: Column<ListedPerson>[] = [
  {
    header: t('Person'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle mark={<Mark {...original} />} title={original.name} detail={original.email} />
    ),
  },
  {
    header: t('Role'),
    meta: { needs: 'medium' },
    cell: ({ row: { original } }) =>
      original.active ? ROLES[original.role].label : t('Deactivated'),
  },
  actionsColumn((person) => (
    <AccountActions account={person}>
      <ChangeRole person={person} />
    </AccountActions>
  )),
];

export function People(): ReactNode {
  const query = usePeople();
  return (
    <Card
      title={tAs('accounts', 'People')}
      hint={t(
        'A password is reset on the server’s command line, so that no admin can sign in as someone else.',
      )}
      flush
    >
      <Loaded query={query} height={160}>
        {({ people }) => {
          const rows = people.filter(({ kind }) => kind === 'person');
          return (
            <DataTable
              label={tAs('accounts', 'People')}
              columns={COLUMNS}
              rows={rows}
              idOf={({ id }) => id}
            />
          );
        }}
      </Loaded>
    </Card>
  );
}

function Mark({ active, role }: ListedPerson): ReactNode {
  if (!active) return <UserX size={16} />;
  return role === 'admin' ? <ShieldCheck size={16} /> : <User size={16} />;
}

function ChangeRole({ person }: { person: ListedPerson }): ReactNode {
  const setRole = useSetRole(person.id);
  const isAdmin = person.role === 'admin';
  const name = person.email;
  return (
    <Confirm
      {...(isAdmin
        ? {
            verb: t('Demote'),
            label: t('Demote {name}', { name }),
            question: t('Demote {name}?', { name }),
          }
        : {
            verb: t('Promote'),
            label: t('Promote {name}', { name }),
            question: t('Promote {name}?', { name }),
          })}
      variant="primary"
      consequence={
        isAdmin
          ? t('They become a member, and the invitations that they sent stop working.')
          : t('They become an admin, who manages people and settings but sees no private session.')
      }
      busy={setRole.isPending}
      onConfirm={() => setRole.mutateAsync(isAdmin ? 'member' : 'admin')}
    />
  );
}
