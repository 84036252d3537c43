import { newTokenSchema } from '@burnwhy/contract';
import type { ReactNode } from 'react';
import { useCreateToken } from '../../api/mutations';
import { Button } from '../../ui/button';
import { Command } from '../../ui/command';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import styles from './connect.module.css';

const laptopSchema = newTokenSchema.pick({ name: true });

export function ConnectSteps(): ReactNode {
  const create = useCreateToken();
  const token = create.data;
  return (
    <ol className={styles.steps}>
      <li>
        <h3>Install the command</h3>
        <p>On the laptop, in a clone of the Burnwhy repository:</p>
        <Command>npm ci && npm run build && npm link</Command>
      </li>
      <li>
        <h3>Create its token</h3>
        {token ? (
          <>
            <Notice tone="caution">
              The token for {token.name} is in the command below. Copy it now: it is shown only
              once.
            </Notice>
            <Button autoFocus onClick={() => create.reset()}>
              I have copied it
            </Button>
          </>
        ) : (
          <Form
            schema={laptopSchema}
            onSubmit={({ name }) => create.mutateAsync({ name, scope: 'ship' })}
          >
            {(errors) => (
              <Field
                name="name"
                label="Laptop name"
                placeholder="Work laptop"
                hint="The token can send your sessions, and cannot read any."
                error={errors.name}
                action={
                  <Button type="submit" variant="primary" disabled={create.isPending}>
                    Create token
                  </Button>
                }
              />
            )}
          </Form>
        )}
      </li>
      <li>
        <h3>Connect, and keep sending</h3>
        <Command>{`burnwhy connect ${location.origin} --token ${token?.secret ?? 'TOKEN'}`}</Command>
        <Command>burnwhy run</Command>
        <p>
          To see exactly what would be sent, run <code>burnwhy preview</code> first.
        </p>
      </li>
    </ol>
  );
}
