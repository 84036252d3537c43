import { type NewToken, newTokenSchema, type Token } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Choices } from '../../ui/choices';
import { type Column, DataTable } from '../../ui/data-table';
import { Field } from '../../ui/field';
import { Clipped, Moment } from '../../ui/figures';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import { type Secret, SecretDialog } from '../settings/secret-dialog';
import styles from '../settings/settings.module.css';
import { useCreateToken, useTokens } from './api';
import { Revoke, SCOPES } from './token-parts';

const TITLE = t('Your devices and tokens');

const COLUMNS: Column<Token>[] = [
  {
    header: t('Name'),
    meta: { kind: 'main' },
    cell: ({ row }) => <Clipped>{row.original.name}</Clipped>,
  },
  {
    header: t('Can'),
    meta: { needs: 'medium' },
    cell: ({ row }) => SCOPES[row.original.scope].label,
  },
  {
    header: t('Created'),
    meta: { needs: 'medium' },
    cell: ({ row }) => <Moment at={row.original.createdAt} />,
  },
  {
    header: t('Last seen'),
    cell: ({ row: { original } }) =>
      original.lastUsedAt ? <Moment at={original.lastUsedAt} /> : t('Never'),
  },
  actionsColumn((token) => <Revoke token={token} route="tokens" />),
];

export function OwnTokens(): ReactNode {
  const query = useTokens();
  return (
    <Card
      title={TITLE}
      hint={t('Revoke one when its laptop is lost or no longer yours.')}
      action={<NewTokenDialog />}
      flush
    >
      <Loaded query={query} height={84}>
        {({ tokens }) =>
          tokens.length === 0 ? (
            <p className={styles.none}>{t('You have no devices or tokens.')}</p>
          ) : (
            <DataTable label={TITLE} columns={COLUMNS} rows={tokens} idOf={({ id }) => id} />
          )
        }
      </Loaded>
    </Card>
  );
}

function NewTokenDialog(): ReactNode {
  const createToken = useCreateToken();
  async function create(token: NewToken): Promise<Secret> {
    const { secret } = await createToken.mutateAsync(token);
    return { kind: 'token', text: secret, advice: t('Whoever holds this token acts as you.') };
  }
  return (
    <SecretDialog
      trigger={<Button>{t('New token')}</Button>}
      title={t('New token')}
      description={t(
        'For a script, or a machine that is set up without you. Admins can see its name.',
      )}
      schema={newTokenSchema}
      verb={t('Create token')}
      busy={createToken.isPending}
      create={create}
    >
      {(errors) => (
        <>
          <Field
            name="name"
            label={t('Name')}
            placeholder={t('Monthly spreadsheet')}
            error={errors.name}
          />
          <Choices name="scope" label={t('It can')} options={SCOPES} defaultValue="read" />
        </>
      )}
    </SecretDialog>
  );
}
