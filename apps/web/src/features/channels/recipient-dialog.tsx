import {
  type Channel,
  CHANNEL_NAMES,
  type NewRecipient,
  newRecipientSchema,
  topicLabel,
} from '@burnwhy/contract';
import { t, tAs } from '@burnwhy/messages';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button';
import { Choices } from '../../ui/choices';
import { Snippet } from '../../ui/command';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { SelectField } from '../../ui/select';
import { useAddRecipient } from './api';

const CHANNELS: Record<Channel, { label: string; hint: string; example: string }> = {
  email: {
    label: CHANNEL_NAMES.email,
    hint: t('A person or a list'),
    example: 'maintainers@example.com',
  },
  slack: {
    label: CHANNEL_NAMES.slack,
    hint: t('Or any chat that takes Slack’s incoming webhooks'),
    example: 'https://hooks.slack.com/services/…',
  },
  webhook: {
    label: CHANNEL_NAMES.webhook,
    hint: t('Signed JSON, for your own service'),
    example: 'https://example.com/burnwhy',
  },
};

interface RecipientDialogProps {
  topics: string[];
  canMail: boolean;
}

export function RecipientDialog(props: RecipientDialogProps): ReactNode {
  const trigger = (
    <Button>
      <Plus size={14} /> {t('Add recipient')}
    </Button>
  );
  return (
    <Dialog
      trigger={trigger}
      title={t('Add a recipient')}
      description={t('Reports name repositories, files and tools, but no person.')}
    >
      {(close) => <Steps {...props} close={close} />}
    </Dialog>
  );
}

function Steps({
  topics,
  canMail,
  close,
}: RecipientDialogProps & { close: () => void }): ReactNode {
  const add = useAddRecipient();
  const [channel, setChannel] = useState<Channel>('email');

  async function submit(recipient: NewRecipient): Promise<void> {
    const { secret } = await add.mutateAsync(recipient);
    if (secret === null) close();
  }

  if (add.data?.secret) {
    return (
      <>
        <Notice tone="info">
          {t('Check each request’s signature with this secret. It is shown only now.')}
        </Notice>
        <Snippet kind="setting">{add.data.secret}</Snippet>
        <Button variant="primary" autoFocus onClick={close}>
          {t('I have copied it')}
        </Button>
      </>
    );
  }
  return (
    <Form schema={newRecipientSchema} onSubmit={submit}>
      {(errors) => (
        <>
          <SelectField
            name="topic"
            label={t('Receives')}
            options={topics.map((topic) => ({ value: topic, label: topicLabel(topic) }))}
            error={errors.topic}
          />
          <Choices
            name="channel"
            label={tAs('channel', 'By')}
            options={CHANNELS}
            defaultValue="email"
            onChange={setChannel}
          />
          {channel === 'email' && !canMail && (
            <Notice tone="caution">
              {t('No mail goes out until the server has BURNWHY_SMTP_URL and BURNWHY_MAIL_FROM.')}
            </Notice>
          )}
          <Field
            name="address"
            label={t('Address')}
            placeholder={CHANNELS[channel].example}
            hint={channel === 'email' ? undefined : t('It will not be shown in full again.')}
            error={errors.address}
          />
          <DialogActions>
            <Button type="submit" variant="primary" disabled={add.isPending}>
              {t('Save recipient')}
            </Button>
          </DialogActions>
        </>
      )}
    </Form>
  );
}
