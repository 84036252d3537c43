import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { emailSchema, personalEmailSchema, personNameSchema, roleSchema } from './people';

export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;

const typedPasswordSchema = z.string().min(1).max(PASSWORD_LENGTH.max);
const newPasswordSchema = z.string().min(PASSWORD_LENGTH.min).max(PASSWORD_LENGTH.max);
const secretSchema = z.string().max(200);

/** A page of the dashboard to go on to. Whatever would lead elsewhere becomes the overview. */
export const nextPageSchema = z
  .string()
  .max(2000)
  .regex(/^\/(?!api\/)([\w-]+\/)*(\?[!-~]*)?$/)
  .catch('/');

/** `GET /api/auth/methods`: how one can sign in here. */
export const signInMethodsSchema = z.object({
  passwords: z.boolean(),
  /** The provider's name. Null without single sign-on. */
  singleSignOn: z.string().nullable(),
  /** The server has no admin yet. */
  needsSetUp: z.boolean(),
  signedIn: z.boolean(),
});
export type SignInMethods = z.infer<typeof signInMethodsSchema>;

/** The body of `POST /api/auth/sign-in`. */
export const passwordSignInSchema = z.object({ email: emailSchema, password: typedPasswordSchema });
export type PasswordSignIn = z.infer<typeof passwordSignInSchema>;

/** The body and the reply of `POST /api/auth/single-sign-on`. */
export const singleSignOnSchema = z.object({ next: nextPageSchema });
export const providerPageSchema = z.object({ url: z.url({ protocol: /^https?$/ }) });
export type ProviderPage = z.infer<typeof providerPageSchema>;

/** Why someone whom the provider knows is not let in: the `error` of the sign-in page. */
export type SignOnRefusal = 'unverified' | 'not_invited' | 'deactivated' | 'other_identity';

/** `GET /api/v1/me/account`. */
export const ownAccountSchema = z.object({
  password: z.enum(['set', 'unset', 'off']),
  otherBrowsers: z.int(),
});
export type OwnAccount = z.infer<typeof ownAccountSchema>;

/** The body of `PUT /api/v1/me/password`. A first password has no current one. */
export const passwordChangeSchema = z.object({
  currentPassword: typedPasswordSchema.optional(),
  newPassword: newPasswordSchema,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

/** The body of `POST /api/v1/invitations`. */
export const newInvitationSchema = z.object({ email: personalEmailSchema, role: roleSchema });
export type NewInvitation = z.infer<typeof newInvitationSchema>;

export const invitationSchema = newInvitationSchema.extend({
  id: z.string(),
  expiresAt: z.iso.datetime(),
});
export type Invitation = z.infer<typeof invitationSchema>;

/** The reply of `POST /api/v1/invitations`, the only time that the link is shown. */
export const createdInvitationSchema = invitationSchema.extend({ link: z.string() });
export type CreatedInvitation = z.infer<typeof createdInvitationSchema>;

/** `GET /api/v1/invitations`: those that can still be accepted. */
export const invitationListSchema = z.object({ invitations: z.array(invitationSchema) });
export type InvitationList = z.infer<typeof invitationListSchema>;

/** A body that is one secret, which must not travel in an address. */
export const heldSecretSchema = z.object({ secret: secretSchema });
export type HeldSecret = z.infer<typeof heldSecretSchema>;

/** The reply of `POST /api/auth/invitation`. A set-up link names no address. */
export const offerSchema = z.object({ email: z.string().nullable(), role: roleSchema });
export type Offer = z.infer<typeof offerSchema>;

/** The body of `POST /api/auth/join`. */
export const joiningSchema = heldSecretSchema.extend({
  email: personalEmailSchema,
  name: personNameSchema,
  password: newPasswordSchema,
});
export type Joining = z.infer<typeof joiningSchema>;

/** Without vowels, so that a code spells no word and has no look-alikes. */
export const DEVICE_CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** As shown, such as `BCDF-GHJK`. Case, spaces and the hyphen do not matter when it is typed. */
export const deviceCodeSchema = z
  .string()
  .transform((text) => text.toUpperCase().replace(/[\s-]/g, '').replace(/^.{4}/, '$&-'))
  .pipe(
    z
      .string()
      .regex(/^[A-Z]{4}-[A-Z]{4}$/, { error: () => t('must be eight letters, such as BCDF-GHJK') }),
  );

/** The reply of `POST /api/auth/device`. Approving the code makes the secret a ship token. */
export const deviceTicketSchema = z.object({
  code: deviceCodeSchema,
  secret: z.string().regex(/^\w+$/),
  expiresInSeconds: z.int().min(1).max(3600),
});
export type DeviceTicket = z.infer<typeof deviceTicketSchema>;

/** The reply of `POST /api/auth/device/status`. */
export const deviceStatusSchema = z.object({
  status: z.enum(['pending', 'approved', 'denied', 'expired']),
});
export type DeviceStatus = z.infer<typeof deviceStatusSchema>;

/** `GET /api/v1/device-requests/CODE`. */
export const deviceRequestSchema = z.object({
  /** Whether the device asked from the network address that this browser has. */
  sameNetwork: z.boolean(),
});
export type DeviceRequest = z.infer<typeof deviceRequestSchema>;

export const auditEventSchema = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  /** An address. Null for the command line and for the server itself. */
  actor: z.string().nullable(),
  action: z.string(),
  summary: z.string(),
});
export type AuditEvent = z.infer<typeof auditEventSchema>;

/** `GET /api/v1/audit`, newest first. */
export const auditPageSchema = z.object({ events: z.array(auditEventSchema), total: z.int() });
export type AuditPage = z.infer<typeof auditPageSchema>;
