import { z } from 'zod';
import { normalizedUsageSchema } from '../../schemas/record';
import { countsSchema } from './counts';
import { originSchema, type Origin } from './lineage';

const text = z.string().nullable();

const outcomeSchema = z.object({ exitCode: z.int().nullable(), failed: z.boolean() });
export type Outcome = z.infer<typeof outcomeSchema>;

const requestSchema = z.object({
  requestId: z.string(),
  timestamp: text,
  usage: normalizedUsageSchema,
});

export const stateSchema = z.object({
  /** The threads above this one, read from their own rollouts. */
  ancestors: z.array(originSchema),
  hasMeta: z.boolean(),
  sessionId: z.string(),
  threadId: text,
  forkedFrom: text,
  /** The oldest thread whose history this one may repeat. */
  family: z.string(),
  /** The ancestors below it. With a rollout missing, one of them would pass for the oldest. */
  nearerKin: z.array(z.string()),
  isDerived: z.boolean(),

  cwd: text,
  gitBranch: text,
  gitRemote: text,
  clientVersion: text,
  provider: text,
  model: text,
  effort: text,
  serviceTier: text,
  isSubscription: z.boolean(),
  turnId: text,

  /** The running total of the latest `token_count`. */
  total: countsSchema.nullable(),
  sawModelOutput: z.boolean(),
  /** Signatures of the usage records that no `token_count` has repeated yet. */
  unmirrored: z.array(z.string()),
  aborted: z.object({ model: text, timestamp: text }).nullable(),
  /** Requests that wait for the first `turn_context` to name their model; null after it. */
  unnamed: z.array(requestSchema).nullable(),

  /** Calls without an output yet, with what events have told about how they ended. */
  openCalls: z.array(
    z.object({ id: z.string(), isScript: z.boolean(), outcome: outcomeSchema.nullable() }),
  ),
  /** The latest timestamp, and how many records have had it. */
  instant: z.object({ timestamp: text, records: z.int() }),
});
export type State = z.infer<typeof stateSchema>;

/** `threadId` is taken from the file's name, and holds until a `session_meta` is read. */
export function startState(threadId: string, ancestors: Origin[]): State {
  return {
    ancestors,
    hasMeta: false,
    sessionId: threadId,
    threadId: null,
    forkedFrom: null,
    family: threadId,
    nearerKin: [],
    isDerived: false,
    cwd: null,
    gitBranch: null,
    gitRemote: null,
    clientVersion: null,
    provider: null,
    model: null,
    effort: null,
    serviceTier: null,
    isSubscription: false,
    turnId: null,
    total: null,
    sawModelOutput: false,
    unmirrored: [],
    aborted: null,
    unnamed: [],
    openCalls: [],
    instant: { timestamp: null, records: 0 },
  };
}
