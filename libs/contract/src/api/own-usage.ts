import { z } from 'zod';
import { agentIdSchema, daySchema, MAX_COUNT } from '../primitives';
import { totalsSchema } from './usage';

/** The five-hour window, or the last seven times 24 hours. */
export const planPeriodSchema = z.enum(['5h', 'week']);
export type PlanPeriod = z.infer<typeof planPeriodSchema>;

/** What one person means to stay under, with one agent. It only warns. */
export const ownBudgetSchema = z.object({
  agent: agentIdSchema,
  period: planPeriodSchema,
  /** Tokens are input, cache writes and output. */
  unit: z.enum(['usd', 'tokens']),
  amount: z.number().positive().max(MAX_COUNT),
});
export type OwnBudget = z.infer<typeof ownBudgetSchema>;

/** `PUT /api/v1/me/budgets`. It replaces the budget for that agent and period; null removes it. */
export const ownBudgetChangeSchema = ownBudgetSchema.extend({
  amount: ownBudgetSchema.shape.amount.nullable(),
});
export type OwnBudgetChange = z.infer<typeof ownBudgetChangeSchema>;

export const meterSchema = z.object({
  /** Both are null while no five-hour window is open. */
  from: z.iso.datetime().nullable(),
  to: z.iso.datetime().nullable(),
  total: totalsSchema,
  budget: ownBudgetSchema
    .pick({ unit: true, amount: true })
    .extend({ usedShare: z.number().nullable() })
    .nullable(),
});
export type Meter = z.infer<typeof meterSchema>;

/** What the agent itself says of a subscription. It never leaves the laptop. */
export const planAccountSchema = z.object({
  name: z.string().nullable(),
  tier: z.string().nullable(),
  /** When the agent last gave its limits. */
  readAt: z.iso.datetime().nullable(),
  /** Those that have not been reset since. */
  limits: z.array(
    z.object({ minutes: z.number(), usedShare: z.number(), resetsAt: z.iso.datetime() }),
  ),
});
export type PlanAccount = z.infer<typeof planAccountSchema>;

export const planSchema = z.object({
  agent: z.string(),
  accounts: z.array(planAccountSchema),
  meters: z.record(planPeriodSchema, meterSchema),
  /** Of the week, the dearest first. */
  models: z.array(z.object({ model: z.string(), total: totalsSchema })),
});
export type Plan = z.infer<typeof planSchema>;

/** `GET /api/v1/me/usage` and `burnwhy usage --json`. */
export const ownUsageSchema = z.object({
  at: z.iso.datetime(),
  timeZone: z.string(),
  today: daySchema,
  /** For each agent with a request this week, a budget or a limit; the dearest first. */
  plans: z.array(planSchema),
  /** Those of the last twelve months with any usage, the earliest first. */
  days: z.array(z.object({ day: daySchema, total: totalsSchema })),
});
export type OwnUsage = z.infer<typeof ownUsageSchema>;
