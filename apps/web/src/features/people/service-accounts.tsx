import {
  type ListedPerson,
  newServiceAccountSchema,
  type TokenName,
  tokenNameSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { Bot, BotOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { type Column, DataTable } from '../../ui/data-table';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { RowTitle } from '../../ui/row-title';
import { Loaded } from '../../ui/states';
import { actionsColumn } from '../settings/row-actions';
import { type Secret, SecretDialog } from '../settings/secret-dialog';
import styles from '../settings/settings.module.css';
import { AccountActions } from './account-actions';
import { useAddServiceAccount, useCreateServiceToken, usePeople } from './api';

const TITLE = t('Service accounts');

const COLUMNS: Column<ListedPerson>[] = [
  {
    header: t('Account'),
    meta: { kind: 'main' },
    cell: ({ row: { original } }) => (
      <RowTitle
        mark={original.active ? <Bot size={16} /> : <BotOff size={16} />}
        title={original.name}
        detail={original.active ? original.email : t('Deactivated')}
      />
    ),
  },
  actionsColumn((account) => (
    <AccountActions account={account}>
      <NewToken account={account} />
    </AccountActions>
  )),
];

export function ServiceAccounts(): ReactNode {
  const query = usePeople();
  return (
    <Card
      title={TITLE}
      hint={t(
        'For CI runners and dev containers. Admins see their sessions, and they count as no person.',
      )}
      action={<Add />}
      flush
    >
      <Loaded query={query} height={40}>
        {({ people }) => {
          const rows = people.filter(({ kind }) => kind === 'service');
          if (rows.length === 0)
            return <p className={styles.none}>{t('There are no service accounts.')}</p>;
          return <DataTable label={TITLE} columns={COLUMNS} rows={rows} idOf={({ id }) => id} />;
        }}
      </Loaded>
    </Card>
  );
}

function Add(): ReactNode {
  const add = useAddServiceAccount();
  return (
    <Dialog
      trigger={<Button>{t('Add service account')}</Button>}
      title={t('Add a service account')}
      description={t('It can send sessions with a token, and can never sign in.')}
    >
      {(close) => (
        <Form
          schema={newServiceAccountSchema}
          onSubmit={(account) => add.mutateAsync(account).then(close)}
        >
          {(errors) => (
            <>
              <Field name="name" label={t('Name')} placeholder="ci-web" error={errors.name} />
              <DialogActions>
                <Button type="submit" variant="primary" disabled={add.isPending}>
                  {t('Add')}
                </Button>
              </DialogActions>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}

function NewToken({ account }: { account: ListedPerson }): ReactNode {
  const createToken = useCreateServiceToken(account.id);
  const title = t('New token for {name}', { name: account.name });
  async function create(token: TokenName): Promise<Secret> {
    const { secret } = await createToken.mutateAsync(token);
    const text = `BURNWHY_URL=${location.origin}\nBURNWHY_TOKEN=${secret}`;
    return { kind: 'setting', text, advice: t('Set this where “burnwhy sync” will run.') };
  }
  return (
    <SecretDialog
      trigger={
        <Button variant="quiet" aria-label={title}>
          {t('New token')}
        </Button>
      }
      title={title}
      description={t('It is listed under Devices, where it can be revoked.')}
      schema={tokenNameSchema}
      verb={t('Create token')}
      busy={createToken.isPending}
      create={create}
    >
      {(errors) => (
        <Field name="name" label={t('Name')} placeholder={t('Nightly build')} error={errors.name} />
      )}
    </SecretDialog>
  );
}
