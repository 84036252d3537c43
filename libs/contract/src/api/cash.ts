import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { savingSchema } from '../money';
import { agentIdSchema, daySchema, nameSchema } from '../primitives';

/** The body of `PUT /api/v1/seat-plans/ID`. A change of holders counts from the next day. */
export const seatPlanUpdateSchema = z.strictObject({
  name: z.string().trim().pipe(nameSchema(60)),
  /** For one seat. */
  monthlyUsd: z
    .number()
    .min(0)
    .max(100_000)
    .multipleOf(0.01, { error: () => t('must be in whole cents') }),
  /** People's ids. */
  holders: z.array(z.uuid()).max(5000),
});
export type SeatPlanUpdate = z.infer<typeof seatPlanUpdateSchema>;

/** The body of `POST /api/v1/seat-plans`. */
export const newSeatPlanSchema = seatPlanUpdateSchema.extend({
  agent: agentIdSchema,
  since: daySchema,
});
export type NewSeatPlan = z.infer<typeof newSeatPlanSchema>;

export const seatPlanSchema = z.object({
  id: z.string(),
  name: z.string(),
  agent: z.string(),
  monthlyUsd: z.number(),
  since: daySchema,
  holders: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type SeatPlan = z.infer<typeof seatPlanSchema>;

/** `GET /api/v1/seat-plans`, by name. */
export const seatPlanListSchema = z.object({ plans: z.array(seatPlanSchema) });
export type SeatPlanList = z.infer<typeof seatPlanListSchema>;

/** Why the figures beside it are null: they could point to someone. */
const withheld = z.string().nullable();

/** `GET /api/v1/cash`. */
export const cashSchema = z.object({
  /** What every other report calls spend. It is `perTokenUsd` and `coveredUsd` together. */
  listUsd: z.number(),
  perTokenUsd: z.number().nullable(),
  /** The value at list price of the work that a subscription covered. */
  coveredUsd: z.number().nullable(),
  /** By the day. Null under a repository or model filter, since a fee belongs to neither. */
  seatFeesUsd: z.number().nullable(),
  /** `perTokenUsd` and `seatFeesUsd` together. */
  cashUsd: z.number().nullable(),
  withheld,
});
export type Cash = z.infer<typeof cashSchema>;

/** `GET /api/v1/cash/savings`: the savings of `GET /api/v1/savings`, in the same order. */
export const cashSavingsSchema = z.object({
  savings: z.array(
    savingSchema.pick({ kind: true, name: true, title: true, usd: true }).extend({
      /** The part of `usd` that is paid per token. The rest only spares a seat's limits. */
      cashUsd: z.number().nullable(),
    }),
  ),
  withheld,
});
export type CashSavings = z.infer<typeof cashSavingsSchema>;
