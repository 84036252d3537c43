'use client';

import { joiningSchema, type Offer, type SignInMethods } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import Link from 'next/link';
import { type ReactNode, useSyncExternalStore } from 'react';
import { hasStatus } from '../../api/client';
import { Standalone } from '../../frame/standalone';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { SECTIONS } from '../settings/sections';
import { useJoin, useOffer, useSignInMethods } from './api';
import { NewPasswordField } from './new-password-field';
import styles from './sign-in.module.css';
import { WaysIn } from './ways-in';

const formSchema = joiningSchema.omit({ secret: true });

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** Where an invitation or a set-up link leads. Its secret is the address's fragment. */
export function Join(): ReactNode {
  const secret = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  return secret === null ? null : <OpenedLink secret={secret} />;
}

function OpenedLink({ secret }: { secret: string }): ReactNode {
  const offer = useOffer(secret);
  const methods = useSignInMethods();
  if (hasStatus(offer.error, 410) || hasStatus(offer.error, 400)) {
    return (
      <Standalone title={t('This link no longer works')}>
        <p>
          {rich(
            'It has been used already, has expired or was revoked. Ask an admin for a new one, or <link>sign in</link> if you have an account.',
            { link: (text) => <Link href="/sign-in/">{text}</Link> },
          )}
        </p>
      </Standalone>
    );
  }
  return (
    <Standalone
      title={offer.data?.email === null ? t('Set up Burnwhy') : t('Join Burnwhy')}
      documentTitle={t('Join')}
    >
      <Loaded query={offer} height={300}>
        {(offered) => (
          <Loaded query={methods} height={300}>
            {(ways) => <Acceptance secret={secret} offer={offered} methods={ways} />}
          </Loaded>
        )}
      </Loaded>
    </Standalone>
  );
}

function welcomeOf({ email, role }: Offer): string {
  if (email === null) {
    return t('Make the first admin’s account. You can then invite the rest of your team.');
  }
  return role === 'admin'
    ? t('{email} is invited as an admin.', { email })
    : t('{email} is invited as a member.', { email });
}

interface AcceptanceProps {
  secret: string;
  offer: Offer;
  methods: SignInMethods;
}

function Acceptance({ secret, offer, methods }: AcceptanceProps): ReactNode {
  const { email } = offer;
  const isSetUp = email === null;
  const next = isSetUp ? '/' : SECTIONS.laptops.path;
  const join = useJoin(next);
  return (
    <div className={styles.stack}>
      <p>{welcomeOf(offer)}</p>
      {methods.signedIn && !join.isSuccess && (
        <Notice tone="caution">
          {t('This browser is signed in already. Joining switches it to the new account.')}
        </Notice>
      )}
      <WaysIn methods={isSetUp ? { ...methods, singleSignOn: null } : methods} next={next}>
        <Form schema={formSchema} onSubmit={(values) => join.mutateAsync({ ...values, secret })}>
          {(errors) => (
            <>
              <Field
                name="name"
                label={t('Your name')}
                autoComplete="name"
                error={errors.name}
                autoFocus
              />
              <Field
                name="email"
                type="email"
                label={t('E-mail address')}
                autoComplete="username"
                defaultValue={email ?? ''}
                readOnly={!isSetUp}
                error={errors.email}
              />
              <NewPasswordField name="password" label={t('Password')} error={errors.password} />
              <Button type="submit" variant="primary" disabled={join.isPending || join.isSuccess}>
                {t('Create account')}
              </Button>
            </>
          )}
        </Form>
      </WaysIn>
    </div>
  );
}
