import { z } from 'zod';

const VARIABLE = 'BURNWHY_TEST_RUN';

const runContextSchema = z.object({
  /** Holds every scratch folder, and is removed when the run ends. */
  scratchRoot: z.string(),
  postgresUrl: z.string(),
  redisUrl: z.string().nullable(),
  browserPath: z.string().nullable(),
});
export type RunContext = z.infer<typeof runContextSchema>;

/** The environment is the one thing that Jest's workers inherit from the global setup. */
export function publishRunContext(context: RunContext): void {
  process.env[VARIABLE] = JSON.stringify(context);
}

export function runContext(): RunContext {
  const json = process.env[VARIABLE];
  if (!json) throw new Error('Tests that use services belong in test/ or apps/*/test/.');
  return runContextSchema.parse(JSON.parse(json));
}
