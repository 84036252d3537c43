import { t, wordedOnUse } from '@burnwhy/messages';
import { z } from 'zod';
import { repoLabel } from '../common/wording';
import { nameSchema } from '../primitives';

export * from './channels-bulletin';

/** What a recipient can be sent. An area's name holds no `#`. */
export const TOPICS = {
  digest: 'digest',
  alerts: 'alerts',
  repo: (repo: string): string => `repo:${repo}`,
  area: (repo: string, area: string): string => `area:${area}#${repo}`,
};

export const topicSchema = nameSchema(300).regex(/^(digest|alerts|repo:.+|area:[^#]+#.+)$/, {
  error: () => t('must be digest, alerts, repo:REPOSITORY or area:AREA#REPOSITORY'),
});

export function placeOfTopic(topic: string): { repo?: string; area?: string } {
  const [, area, repo] = /^(?:repo:|area:([^#]+)#)(.+)$/.exec(topic) ?? [];
  return { repo, area };
}

export function topicLabel(topic: string): string {
  const { repo, area } = placeOfTopic(topic);
  if (!repo) return topic === TOPICS.digest ? t('Team digest') : t('Alerts');
  return area ? `${repoLabel(repo)} › ${area}` : repoLabel(repo);
}

export const channelSchema = z.enum(['email', 'slack', 'webhook']);
export type Channel = z.infer<typeof channelSchema>;

export const CHANNEL_NAMES = /* @__PURE__ */ wordedOnUse<Channel, string>({
  email: () => t('E-mail'),
  slack: () => 'Slack',
  webhook: () => 'Webhook',
});

/** The body of `POST /api/v1/recipients`. */
export const newRecipientSchema = z.discriminatedUnion('channel', [
  z.object({
    topic: topicSchema,
    channel: z.literal('email'),
    address: z
      .email({
        pattern: z.regexes.html5Email,
        error: () => t('must be one address, such as maintainers@example.com'),
      })
      .max(254)
      .toLowerCase(),
  }),
  z.object({
    topic: topicSchema,
    channel: z.enum(['slack', 'webhook']),
    address: z
      .url({
        protocol: /^https?$/,
        normalize: true,
        error: () => t('must start with https:// or http://'),
      })
      .max(1000),
  }),
]);
export type NewRecipient = z.infer<typeof newRecipientSchema>;

const recipientSchema = z.object({
  id: z.string(),
  topic: z.string(),
  channel: channelSchema,
  /** A mail address, or just enough of a webhook's to tell it from another. */
  address: z.string(),
});
export type Recipient = z.infer<typeof recipientSchema>;

/** The reply of `POST /api/v1/recipients` (201): the only one that holds a webhook's secret. */
export const createdRecipientSchema = recipientSchema.extend({ secret: z.string().nullable() });
export type CreatedRecipient = z.infer<typeof createdRecipientSchema>;

/** `GET /api/v1/recipients`. `mailFrom` is null while the server cannot send mail. */
export const recipientListSchema = z.object({
  recipients: z.array(recipientSchema),
  mailFrom: z.string().nullable(),
});
export type RecipientList = z.infer<typeof recipientListSchema>;

const deliverySchema = z.object({
  id: z.string(),
  subject: z.string(),
  recipient: recipientSchema,
  /** `failed` is given up, and `retrying` is not yet. */
  state: z.enum(['sending', 'retrying', 'failed', 'delivered']),
  attempts: z.number(),
  createdAt: z.iso.datetime(),
  nextAttemptAt: z.iso.datetime().nullable(),
  /** Why the last attempt failed. Null once it is delivered. */
  error: z.string().nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

/** `GET /api/v1/deliveries?limit&offset`: the undelivered first, then the newest. */
export const deliveryListSchema = z.object({
  deliveries: z.array(deliverySchema),
  total: z.number(),
  /** How many have failed and not been delivered since. */
  failing: z.number(),
});
export type DeliveryList = z.infer<typeof deliveryListSchema>;
