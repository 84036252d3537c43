// The small zod, since the agent starts a process that loads this for every redraw.
import * as z from 'zod/mini';
import type { Account, Status, UsageLimit } from '../../schemas/plan';

/** One field of another shape must not cost the others. */
function optional<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value | null> {
  return z.catch(z.nullable(schema), null);
}

const text = optional(z.string());
const limitSchema = optional(z.object({ used_percentage: z.number(), resets_at: z.number() }));

const statusSchema = z.object({
  model: optional(z.object({ display_name: text })),
  cwd: text,
  context_window: optional(z.object({ used_percentage: z.number() })),
  rate_limits: optional(z.object({ five_hour: limitSchema, seven_day: limitSchema })),
});

const configSchema = z.object({
  oauthAccount: z.object({
    accountUuid: z.string(),
    emailAddress: text,
    organizationUuid: text,
    organizationType: text,
    organizationRateLimitTier: text,
    userRateLimitTier: text,
  }),
});

function limitOf(minutes: number, limit?: z.infer<typeof limitSchema>): UsageLimit[] {
  if (!limit) return [];
  return [{ minutes, usedShare: limit.used_percentage / 100, resetsAt: limit.resets_at * 1000 }];
}

export function statusIn(payload: unknown): Status | null {
  const status = statusSchema.safeParse(payload).data;
  if (!status) return null;
  const { model, cwd, context_window: context, rate_limits: limits } = status;
  return {
    model: model?.display_name ?? null,
    directory: cwd,
    contextShare: context && context.used_percentage / 100,
    limits: [...limitOf(5 * 60, limits?.five_hour), ...limitOf(7 * 24 * 60, limits?.seven_day)],
  };
}

/** Null with an API key, or a cloud provider. */
export function accountIn(config: unknown): Account | null {
  const account = configSchema.safeParse(config).data?.oauthAccount;
  if (!account) return null;
  const { accountUuid, organizationUuid, emailAddress, organizationType } = account;
  return {
    // One login can have a plan of its own and a seat in a team's.
    id: [accountUuid, organizationUuid ?? []].flat().join(' '),
    name: emailAddress,
    tier: account.userRateLimitTier ?? account.organizationRateLimitTier ?? organizationType,
  };
}
