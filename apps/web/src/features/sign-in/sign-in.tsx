'use client';

import { nextPageSchema, passwordSignInSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { Standalone } from '../../frame/standalone';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Command } from '../../ui/command';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { useSignIn, useSignInMethods } from './api';
import { refusalOf } from './refusals';
import styles from './sign-in.module.css';
import { WaysIn } from './ways-in';

export function SignIn(): ReactNode {
  const params = useSearchParams();
  const [error, next] = [params.get('error'), nextPageSchema.parse(params.get('next'))];
  const query = useSignInMethods();

  // A sign-in link is opened in another tab, and this one then goes on to where it was heading.
  const isDone = query.data?.signedIn === true && error === null;
  useEffect(() => {
    if (isDone) location.replace(next);
  }, [isDone, next]);

  return (
    <Standalone title={t('Sign in')}>
      {error !== null && <Notice tone="caution">{refusalOf(error)}</Notice>}
      <Loaded query={query} height={220}>
        {(methods) => (
          <div className={styles.stack}>
            {methods.needsSetUp && (
              <Notice tone="info">
                {t('This server has no admin yet. If you run it, its log says how to become one.')}
              </Notice>
            )}
            <WaysIn methods={methods} next={next}>
              <PasswordForm next={next} />
            </WaysIn>
            <Help passwords={methods.passwords} />
          </div>
        )}
      </Loaded>
    </Standalone>
  );
}

function PasswordForm({ next }: { next: string }): ReactNode {
  const signIn = useSignIn(next);
  return (
    <Form schema={passwordSignInSchema} onSubmit={signIn.mutateAsync}>
      {(errors) => (
        <>
          <Field
            name="email"
            type="email"
            label={t('E-mail address')}
            autoComplete="username"
            error={errors.email}
            autoFocus
          />
          <Field
            name="password"
            type="password"
            label={t('Password')}
            autoComplete="current-password"
            error={errors.password}
          />
          <Button type="submit" variant="primary" disabled={signIn.isPending || signIn.isSuccess}>
            {t('Sign in')}
          </Button>
        </>
      )}
    </Form>
  );
}

function Help({ passwords }: { passwords: boolean }): ReactNode {
  return (
    <details className={styles.help}>
      <summary>{passwords ? t('No password, or forgotten it?') : t('Cannot sign in?')}</summary>
      <p>
        {t(
          'If you are new, ask an admin to invite you. Otherwise, whoever runs this server can make you a link:',
        )}
      </p>
      <Command>burnwhy-server sign-in-link --email you@example.com</Command>
      {passwords && <Command>burnwhy-server reset-password --email you@example.com</Command>}
      <p>
        {rich(
          'If you started Burnwhy with <code>npm start</code>, it printed a link in that terminal.',
        )}
      </p>
    </details>
  );
}
