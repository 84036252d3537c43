'use client';

import { deviceCodeSchema, tokenNameSchema } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { hasStatus } from '../../api/client';
import { queries } from '../../api/queries';
import { Standalone } from '../../frame/standalone';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { SECTIONS } from '../settings/sections';
import sheet from '../sign-in/sign-in.module.css';
import { useDecide, useDeviceRequest } from './api';
import styles from './approval.module.css';

const codeFormSchema = z.object({ code: deviceCodeSchema });

/** Where `burnwhy connect` sends a person. */
export function Approval(): ReactNode {
  const code = deviceCodeSchema.safeParse(useSearchParams().get('code')).data;
  const viewer = useQuery(queries.viewer());
  // After a 401 the browser is already on its way to the sign-in page.
  if (hasStatus(viewer.error, 401)) return null;
  return (
    <Standalone title={t('Connect a device')}>
      <Loaded query={viewer} height={340}>
        {({ email }) => (
          <div className={sheet.stack}>
            {code ? <Decision key={code} code={code} email={email} /> : <CodeForm />}
          </div>
        )}
      </Loaded>
    </Standalone>
  );
}

function CodeForm(): ReactNode {
  const router = useRouter();
  return (
    <Form schema={codeFormSchema} onSubmit={({ code }) => router.replace(`/connect/?code=${code}`)}>
      {(errors) => (
        <>
          <Field
            name="code"
            label={t('The code that your terminal shows')}
            placeholder="BCDF-GHJK"
            error={errors.code}
            autoFocus
          />
          <Button type="submit" variant="primary">
            {t('Continue')}
          </Button>
        </>
      )}
    </Form>
  );
}

function Decision({ code, email }: { code: string; email: string }): ReactNode {
  const request = useDeviceRequest(code);
  const decide = useDecide(code);
  if (decide.isSuccess) return <Outcome name={decide.variables?.name} />;
  if (hasStatus(request.error, 404)) {
    return (
      <>
        <Notice tone="caution">
          {t('No device is waiting with the code {code}. It may have expired.', { code })}
        </Notice>
        <CodeForm />
      </>
    );
  }
  return (
    <Loaded query={request} height={340}>
      {({ sameNetwork }) => (
        <div className={sheet.stack}>
          <p>{t('Check that your own terminal shows this code.')}</p>
          <div className={styles.code}>{code}</div>
          <Notice tone="caution">
            {!sameNetwork && (
              <strong>{t('The device is at another network address than this browser.')} </strong>
            )}
            {t(
              'If someone sent you this link or code, deny it. The device will be able to send, share and erase sessions as {email}.',
              { email },
            )}
          </Notice>
          {decide.variables === null && decide.error && (
            <Notice tone="error">{decide.error.message}</Notice>
          )}
          <Form schema={tokenNameSchema} onSubmit={decide.mutateAsync}>
            {(errors) => (
              <>
                <Field
                  name="name"
                  label={t('Name this device')}
                  placeholder={t('Work laptop')}
                  hint={t('Its host name is never sent. You and the admins will see this name.')}
                  error={errors.name}
                />
                <div className={styles.decision}>
                  <Button disabled={decide.isPending} onClick={() => decide.mutate(null)}>
                    {t('Deny')}
                  </Button>
                  <Button type="submit" variant="primary" disabled={decide.isPending}>
                    {t('Approve')}
                  </Button>
                </div>
              </>
            )}
          </Form>
        </div>
      )}
    </Loaded>
  );
}

function Outcome({ name }: { name: string | undefined }): ReactNode {
  const link = (text: ReactNode): ReactNode => <Link href={SECTIONS.laptops.path}>{text}</Link>;
  return (
    <p role="status">
      {name
        ? rich('{name} is connected. Go back to its terminal, or <link>see your devices</link>.', {
            name,
            link,
          })
        : rich(
            'The code is denied, and the device got nothing. Close this page, or <link>see your devices</link>.',
            { link },
          )}
    </p>
  );
}
