import { t } from '@burnwhy/messages';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { Button } from '../../ui/button';
import { Snippet } from '../../ui/command';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import type { FieldErrors } from '../../ui/form-values';
import { Notice } from '../../ui/notice';

export interface Secret {
  kind: 'token' | 'link' | 'setting';
  text: string;
  /** What to do with it. */
  advice: string;
}

interface SecretFormProps<Value> {
  schema: z.ZodType<Value>;
  /** Such as "Create token". */
  verb: string;
  busy: boolean;
  create: (value: Value) => Promise<Secret>;
  children: (errors: FieldErrors) => ReactNode;
}

interface SecretDialogProps<Value> extends SecretFormProps<Value> {
  trigger: ReactNode;
  title: string;
  description: string;
}

/** A form that makes a secret, and then shows it until the dialog is closed. */
export function SecretDialog<Value>(props: SecretDialogProps<Value>): ReactNode {
  const { trigger, title, description, ...form } = props;
  return (
    <Dialog trigger={trigger} title={title} description={description}>
      {(close) => <SecretForm {...form} close={close} />}
    </Dialog>
  );
}

function SecretForm<Value>(props: SecretFormProps<Value> & { close: () => void }): ReactNode {
  const { schema, verb, busy, create, close, children } = props;
  const [secret, setSecret] = useState<Secret | null>(null);
  if (secret) {
    return (
      <>
        <Notice tone="caution">
          {t('{advice} Copy it now: it is shown only once.', { advice: secret.advice })}
        </Notice>
        <Snippet kind={secret.kind}>{secret.text}</Snippet>
        <Button autoFocus onClick={close}>
          {t('I have copied it')}
        </Button>
      </>
    );
  }
  return (
    <Form schema={schema} onSubmit={(value) => create(value).then(setSecret)}>
      {(errors) => (
        <>
          {children(errors)}
          <DialogActions>
            <Button type="submit" variant="primary" disabled={busy}>
              {verb}
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
