import { type Invitation, type NewInvitation, newInvitationSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Choices } from '../../ui/choices';
import { Confirm } from '../../ui/confirm';
import { type Column, DataTable } from '../../ui/data-table';
import { Field } from '../../ui/field';
import { Clipped, Moment } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import { type Secret, SecretDialog } from '../settings/secret-dialog';
import styles from '../settings/settings.module.css';
import { useInvitations, useInvite, useRevokeInvitation } from './api';
import { ROLES } from '../../identity/roles';

const COLUMNS: Column<Invitation>[] = [
  {
    header: t('Address'),
    meta: { kind: 'main' },
    cell: ({ row }) => <Clipped>{row.original.email}</Clipped>,
  },
  { header: t('Role'), cell: ({ row }) => ROLES[row.original.role].label },
  {
    header: t('Expires'),
    meta: { needs: 'medium' },
    cell: ({ row }) => <Moment at={row.original.expiresAt} />,
  },
  actionsColumn((invitation) => <Revoke invitation={invitation} />),
];

export function Invitations(): ReactNode {
  const query = useInvitations();
  return (
    <Card
      title={t('Invitations')}
      hint={t('Each is a link that makes one account.')}
      action={<Invite />}
      flush
    >
      <Loaded query={query} height={40}>
        {({ invitations }) =>
          invitations.length === 0 ? (
            <p className={styles.none}>{t('No invitation is waiting.')}</p>
          ) : (
            <DataTable
              label={t('Invitations')}
              columns={COLUMNS}
              rows={invitations}
              idOf={({ id }) => id}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function Invite(): ReactNode {
  const invite = useInvite();
  async function create(invitation: NewInvitation): Promise<Secret> {
    const { link, email } = await invite.mutateAsync(invitation);
    return {
      kind: 'link',
      text: link,
      advice: t('Send this link to {email}, and to nobody else.', { email }),
    };
  }
  return (
    <SecretDialog
      trigger={<Button variant="primary">{t('Invite someone')}</Button>}
      title={t('Invite someone')}
      description={t('You get a link to pass on. It works once, within a week.')}
      schema={newInvitationSchema}
      verb={t('Create link')}
      busy={invite.isPending}
      create={create}
    >
      {(errors) => (
        <>
          <Field name="email" type="email" label={t('E-mail address')} error={errors.email} />
          <Choices name="role" label={t('Role')} options={ROLES} defaultValue="member" />
        </>
      )}
    </SecretDialog>
  );
}

function Revoke({ invitation }: { invitation: Invitation }): ReactNode {
  const revoke = useRevokeInvitation();
  return (
    <Confirm
      verb={t('Revoke')}
      label={t('Revoke the invitation of {name}', { name: invitation.email })}
      question={t('Revoke the invitation of {name}?', { name: invitation.email })}
      consequence={t('Its link stops working at once.')}
      busy={revoke.isPending}
      onConfirm={() => revoke.mutateAsync(invitation.id)}
    />
  );
}
