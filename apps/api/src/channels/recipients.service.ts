import {
  type CreatedRecipient,
  type NewRecipient,
  type Recipient,
  type RecipientList,
  topicLabel,
} from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import {
  BadRequestException,
  ConflictException,
  Inject,
  Injectable,
  NotFoundException,
} from '@nestjs/common';
import { z } from 'zod';
import { AuditLog } from '../audit/audit-log';
import { Database } from '../database/database';
import type { Person } from '../people/person';
import { INSTALLATION, type Installation } from '../team/installation';
import { Outbox } from './outbox';
import { RecipientsRepository } from './recipients.repository';
import { testMessage } from './test-message';
import { isForbidden } from './transports/address-guard';
import { MAIL_SETTINGS, type MailSettings } from './transports/mail-settings';
import { newSigningSecret } from './transports/webhooks';

const noSuchRecipient = (): string => t('There is no such recipient.');

function described({ address, channel, topic }: Recipient): string {
  return `${address} (${channel}) as a recipient of ${inEnglish(() => topicLabel(topic))}`;
}

@Injectable()
export class RecipientsService {
  constructor(
    private readonly recipients: RecipientsRepository,
    private readonly outbox: Outbox,
    private readonly database: Database,
    private readonly audit: AuditLog,
    @Inject(MAIL_SETTINGS) private readonly mail: MailSettings | null,
    @Inject(INSTALLATION) private readonly installation: Installation,
  ) {}

  async list(): Promise<RecipientList> {
    return { recipients: await this.recipients.list(), mailFrom: this.mail?.from ?? null };
  }

  async add(admin: Person, recipient: NewRecipient): Promise<CreatedRecipient> {
    // Only a courtesy: what a name leads to is checked at each connection.
    if (recipient.channel !== 'email' && isForbidden(new URL(recipient.address).hostname)) {
      throw new BadRequestException(
        t('address: must not be a link-local or cloud metadata address'),
      );
    }
    const secret = recipient.channel === 'webhook' ? newSigningSecret() : null;
    const added = await this.recipients.add(recipient, secret);
    if (!added) throw new ConflictException(t('address: already receives this'));
    await this.audit.record(admin, 'recipient.added', `Added ${described(added)}.`);
    return { ...added, secret };
  }

  async remove(admin: Person, id: string): Promise<void> {
    const removed = z.uuid().safeParse(id).success && (await this.recipients.remove(id));
    if (!removed) throw new NotFoundException(noSuchRecipient());
    await this.audit.record(admin, 'recipient.removed', `Removed ${described(removed)}.`);
  }

  /** It goes through the outbox, so that it tests the worker and its network too. */
  async sendTest(id: string): Promise<void> {
    const recipient = z.uuid().safeParse(id).success && (await this.recipients.find(id));
    if (!recipient) throw new NotFoundException(noSuchRecipient());
    const message = inEnglish(() => testMessage(recipient.topic, this.installation.url));
    await this.outbox.tryOnce(this.database, id, message);
  }
}
