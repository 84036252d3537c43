import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { daySchema, nameSchema } from '../primitives';

export const roleSchema = z.enum(['admin', 'member']);
export type Role = z.infer<typeof roleSchema>;

/** `GET /api/v1/me`. */
export const viewerSchema = z.object({ email: z.string(), name: z.string(), role: roleSchema });
export type Viewer = z.infer<typeof viewerSchema>;

/** A service account is a CI runner or dev container. It ships, and never signs in. */
export const personKindSchema = z.enum(['person', 'service']);
export type PersonKind = z.infer<typeof personKindSchema>;

/** A service account's address is its name at this domain, which can never exist. */
export const SERVICE_DOMAIN = 'service.invalid';

export const emailSchema = z
  .email({ error: () => t('must be an e-mail address') })
  .max(254)
  .toLowerCase();

export const personalEmailSchema = emailSchema.refine(
  (email) => !email.endsWith(`@${SERVICE_DOMAIN}`),
  { error: () => t("must not be a service account's address") },
);

export const personNameSchema = nameSchema(80);

export const listedPersonSchema = viewerSchema.extend({
  id: z.string(),
  kind: personKindSchema,
  active: z.boolean(),
});
export type ListedPerson = z.infer<typeof listedPersonSchema>;

/** `GET /api/v1/people`, for admins: people and service accounts, by address. */
export const peopleListSchema = z.object({ people: z.array(listedPersonSchema) });
export type PeopleList = z.infer<typeof peopleListSchema>;

/** The body of `PUT /api/v1/people/ID/role`. */
export const roleChangeSchema = z.object({ role: roleSchema });
export type RoleChange = z.infer<typeof roleChangeSchema>;

/** The body of `PUT /api/v1/people/ID/active`. */
export const activeChangeSchema = z.object({ active: z.boolean() });
export type ActiveChange = z.infer<typeof activeChangeSchema>;

/** The body of `POST /api/v1/service-accounts`. */
export const newServiceAccountSchema = z.object({
  name: z
    .string()
    .max(40)
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, {
      error: () => t('must be lower-case letters, digits and hyphens, as in ci-web'),
    }),
});
export type NewServiceAccount = z.infer<typeof newServiceAccountSchema>;

export const tokenScopeSchema = z.enum(['ship', 'read']);
export type TokenScope = z.infer<typeof tokenScopeSchema>;

/** The body of `POST /api/v1/tokens`. */
export const newTokenSchema = z.object({ scope: tokenScopeSchema, name: nameSchema(80) });
export type NewToken = z.infer<typeof newTokenSchema>;

/** The body of each route that can only make a ship token. */
export const tokenNameSchema = newTokenSchema.pick({ name: true });
export type TokenName = z.infer<typeof tokenNameSchema>;

export const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: tokenScopeSchema,
  createdAt: z.iso.datetime(),
  lastUsedAt: z.iso.datetime().nullable(),
});
export type Token = z.infer<typeof tokenSchema>;

/** The reply of `POST /api/v1/tokens`, the only time that the secret is shown. */
export const createdTokenSchema = tokenSchema.extend({ secret: z.string() });
export type CreatedToken = z.infer<typeof createdTokenSchema>;

/** `GET /api/v1/tokens`: the caller's own. `DELETE /api/v1/tokens/ID` revokes one. */
export const tokenListSchema = z.object({ tokens: z.array(tokenSchema) });
export type TokenList = z.infer<typeof tokenListSchema>;

/** A token as an admin sees it. The time of its last use would show when its owner works. */
export const teamTokenSchema = tokenSchema
  .omit({ lastUsedAt: true })
  .extend({ email: z.string(), lastUsedOn: daySchema.nullable() });
export type TeamToken = z.infer<typeof teamTokenSchema>;

/** `GET /api/v1/team-tokens`: everyone's. `DELETE /api/v1/team-tokens/ID` revokes one. */
export const teamTokenListSchema = z.object({ tokens: z.array(teamTokenSchema) });
export type TeamTokenList = z.infer<typeof teamTokenListSchema>;
