import { z } from 'zod';

/** `GET /api/v1/repos`. */
export const repoListSchema = z.object({
  repos: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type RepoList = z.infer<typeof repoListSchema>;

/** `GET /api/v1/repos/summary`: each one with sessions in either period, dearest first. */
export const repoSummarySchema = z.object({
  repos: z.array(
    z.object({
      /** Its filter value: NO_REPO for the work outside any repository. */
      name: z.string(),
      usd: z.number().nullable(),
      previousUsd: z.number().nullable(),
      sessions: z.number(),
      people: z.number(),
      /** Those above `info` that have not been dismissed. */
      flags: z.number(),
      /** The median, in tokens. */
      startupContext: z.number().nullable(),
      /** The median size of its own always-on instructions. */
      instructionChars: z.number().nullable(),
      /** From 0 to 1, with writes counted as misses. */
      cacheHitRate: z.number().nullable(),
    }),
  ),
});
export type RepoSummary = z.infer<typeof repoSummarySchema>;
