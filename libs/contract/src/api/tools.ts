import { z } from 'zod';
import { filtersSchema } from './filters';

export const toolGroupingSchema = z.enum(['tool', 'server', 'skill']);
export type ToolGrouping = z.infer<typeof toolGroupingSchema>;

export const toolQuerySchema = filtersSchema.safeExtend({ by: toolGroupingSchema.default('tool') });
export type ToolQuery = z.infer<typeof toolQuerySchema>;

const toolUseSchema = z.object({
  sessions: z.number(),
  calls: z.number(),
  errors: z.number(),
  /** Calls with the input and the result of an earlier call in their thread. */
  repeats: z.number(),
  /** Null when no result's size is known, as is the largest. */
  averageResultChars: z.number().nullable(),
  largestResultChars: z.number().nullable(),
  /** What the results added to contexts. */
  resultTokens: z.number(),
  /** The carrying cost. Null when it was used only with models that have no price. */
  usd: z.number().nullable(),
});
export type ToolUse = z.infer<typeof toolUseSchema>;

/** `GET /api/v1/tools?by`, dearest first. One used only in the period before comes last. */
export const toolReportSchema = z.object({
  rows: z.array(
    z.object({
      /** The value for the session list's filter that is named like `by`. */
      name: z.string(),
      /** A tool's MCP server. Null for a built-in tool, and for a server or a skill. */
      server: z.string().nullable(),
      current: toolUseSchema,
      previous: toolUseSchema,
    }),
  ),
});
export type ToolReport = z.infer<typeof toolReportSchema>;
