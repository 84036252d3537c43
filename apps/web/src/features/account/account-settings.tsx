'use client';

import { passwordChangeSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { type ReactNode, useState } from 'react';
import { useTeam } from '../../api/team';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { SECTIONS } from '../settings/sections';
import { SettingsPage } from '../settings/settings-page';
import { NewPasswordField } from '../sign-in/new-password-field';
import styles from './account.module.css';
import { useChangePassword, useOwnAccount, useSignOutOthers } from './api';

const replacementSchema = passwordChangeSchema.required();

export function AccountSettings(): ReactNode {
  const { email } = useTeam().viewer;
  const query = useOwnAccount();
  return (
    <SettingsPage section={SECTIONS.account}>
      <Card title={t('Password')} hint={t('You sign in as {email}.', { email })}>
        <Loaded query={query} height={190}>
          {({ password }) =>
            password === 'off' ? (
              <p>{t('This server has single sign-on, and no passwords.')}</p>
            ) : (
              <PasswordForm email={email} isFirst={password === 'unset'} />
            )
          }
        </Loaded>
      </Card>
      <Card
        title={t('Other browsers')}
        hint={t('Signing them out leaves your devices and tokens working.')}
      >
        <Loaded query={query} height={32}>
          {({ otherBrowsers }) => <OtherBrowsers count={otherBrowsers} />}
        </Loaded>
      </Card>
    </SettingsPage>
  );
}

function PasswordForm({ email, isFirst }: { email: string; isFirst: boolean }): ReactNode {
  const change = useChangePassword();
  // A new key empties the fields.
  const [saves, setSaves] = useState(0);
  return (
    <Form
      key={saves}
      schema={isFirst ? passwordChangeSchema : replacementSchema}
      onSubmit={(values) => change.mutateAsync(values).then(() => setSaves(saves + 1))}
    >
      {(errors) => (
        <>
          {/* Tells a password manager which entry to update. */}
          <input hidden readOnly autoComplete="username" value={email} />
          {!isFirst && (
            <Field
              name="currentPassword"
              type="password"
              label={t('Current password')}
              autoComplete="current-password"
              error={errors.currentPassword}
            />
          )}
          <NewPasswordField
            name="newPassword"
            label={t('New password')}
            error={errors.newPassword}
          />
          <div className={styles.submit}>
            <Button type="submit" variant="primary" disabled={change.isPending}>
              {isFirst ? t('Set password') : t('Change password')}
            </Button>
            <span role="status">
              {change.isSuccess && t('Saved. Your other browsers are signed out.')}
            </span>
          </div>
        </>
      )}
    </Form>
  );
}

function OtherBrowsers({ count }: { count: number }): ReactNode {
  const signOut = useSignOutOthers();
  return (
    <div className={styles.submit}>
      {count === 0 ? (
        t('You are signed in only here.')
      ) : (
        <Button disabled={signOut.isPending} onClick={() => signOut.mutate()}>
          {t('Sign out of {count, plural, one {# other browser} other {# other browsers}}', {
            count,
          })}
        </Button>
      )}
      {signOut.error && <Notice tone="error">{signOut.error.message}</Notice>}
    </div>
  );
}
