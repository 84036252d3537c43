import { z } from 'zod';
import { daySchema } from '../primitives';

const spreadSchema = z.object({ median: z.number(), p90: z.number() });

const contextSizesSchema = z.object({
  sessions: z.number(),
  /** Tokens in the first request of a session's main thread. Null without sessions. */
  startup: spreadSchema.nullable(),
  /** Tokens in its largest request. */
  peak: spreadSchema.nullable(),
});

/** `GET /api/v1/context/trend`: context sizes of the sessions that started in each bucket. */
export const contextTrendSchema = z.object({
  bucketDays: z.number(),
  overall: contextSizesSchema,
  buckets: z.array(contextSizesSchema.extend({ from: daySchema, to: daySchema })),
});
export type ContextTrend = z.infer<typeof contextTrendSchema>;

const repoSizesSchema = contextSizesSchema.extend({
  /** The median size of the repository's own always-on instructions. Null when never measured. */
  instructionChars: z.number().nullable(),
  /** True when it was measured only after those sessions, which may have seen other files. */
  instructionsAssumed: z.boolean(),
});
export type RepoSizes = z.infer<typeof repoSizesSchema>;

/** What one agent loads from a repository. A person's own files are never listed. */
const instructionSetSchema = z.object({
  agent: z.string(),
  alwaysOnChars: z.number(),
  /** The always-on files first, then by size. */
  files: z.array(
    z.object({
      path: z.string().nullable(),
      load: z.enum(['always', 'conditional', 'on-demand']),
      chars: z.number(),
    }),
  ),
});
export type InstructionSet = z.infer<typeof instructionSetSchema>;

/** `GET /api/v1/context/repos`: the trend of each repository, largest startup context first. */
export const repoContextSchema = z.object({
  bucketDays: z.number(),
  repos: z.array(
    z.object({
      repo: z.string(),
      overall: repoSizesSchema,
      /** Oldest first, and the same for every repository. */
      buckets: z.array(repoSizesSchema.extend({ from: daySchema, to: daySchema })),
      /** As each agent's latest session found them, whatever the period. */
      instructions: z.array(instructionSetSchema),
    }),
  ),
});
export type RepoContext = z.infer<typeof repoContextSchema>;

const cacheUseSchema = z.object({
  /** Tokens, from the agents that record cache use. */
  input: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  /** `cacheRead` over all three, from 0 to 1: a write is a miss. Null without tokens. */
  hitRate: z.number().nullable(),
  rebuildUsd: z.number(),
});
export type CacheUse = z.infer<typeof cacheUseSchema>;

/** `GET /api/v1/context/cache`. */
export const cacheReportSchema = z.object({
  bucketDays: z.number(),
  overall: cacheUseSchema,
  previous: cacheUseSchema,
  buckets: z.array(cacheUseSchema.extend({ from: daySchema, to: daySchema })),
  /** Dearest first. A reason is the `causeName` of the cause `cache-rebuild`. */
  rebuilds: z.array(
    z.object({ reason: z.string(), label: z.string(), usd: z.number(), previousUsd: z.number() }),
  ),
});
export type CacheReport = z.infer<typeof cacheReportSchema>;
