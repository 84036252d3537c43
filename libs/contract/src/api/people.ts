import { z } from 'zod';
import { nameSchema } from '../primitives';

export const roleSchema = z.enum(['admin', 'member']);
export type Role = z.infer<typeof roleSchema>;

/** `GET /api/v1/me`. */
export const viewerSchema = z.object({ email: z.string(), name: z.string(), role: roleSchema });
export type Viewer = z.infer<typeof viewerSchema>;

export const tokenScopeSchema = z.enum(['ship', 'read']);
export type TokenScope = z.infer<typeof tokenScopeSchema>;

/** The body of `POST /api/v1/tokens`. */
export const newTokenSchema = z.object({ scope: tokenScopeSchema, name: nameSchema(80) });
export type NewToken = z.infer<typeof newTokenSchema>;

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
