import {
  countSchema,
  digestSchema,
  instantSchema,
  labelSchema,
  sharedSessionSchema,
  sourceTallySchema,
  type SourceTally,
} from '@burnwhy/contract';
import { z } from 'zod';

const sessionStateSchema = z.object({
  session: sharedSessionSchema,
  /** `startedAt` has met a timestamp of the session's own. */
  dated: z.boolean(),
  /** It has more than bookkeeping, so it is worth sending. */
  spoken: z.boolean(),
});
export type SessionState = z.infer<typeof sessionStateSchema>;

/** What reading a result needs to know of its call. */
const callTraitsSchema = z.object({
  /** It runs tests or a build, so its output can report a failure. */
  checks: z.boolean(),
  /** It ends in a search or a comparison, whose exit status 1 is an answer and not a fault. */
  matches: z.boolean(),
});
export type CallTraits = z.infer<typeof callTraitsSchema>;

/** Null is work outside any repository. */
const placeSchema = labelSchema.nullable();

/** A repository that a source has to do with. It has no records if calls only reached into it. */
export const repoCountSchema = z.object({ repo: placeSchema, records: countSchema });
export type RepoCount = z.infer<typeof repoCountSchema>;

/** Where a session is, and where it has been. */
const visitSchema = z.object({
  session: digestSchema,
  lastTime: instantSchema.optional(),
  /** The last repository that had a name. */
  repo: labelSchema.optional(),
  /** Those whose levels apply now. Absent until the session says where it is. */
  places: z.array(placeSchema).optional(),
  /** It has been where text may not leave. */
  muted: z.boolean(),
  /** It has been where nothing may leave. */
  withheld: z.boolean(),
  withheldBranch: digestSchema.optional(),
  /** A call has named a folder above its working directory. */
  lookedAbove: z.literal(true).optional(),
  /** Its main thread has named the directory where it started. */
  located: z.boolean(),
});
export type Visit = z.infer<typeof visitSchema>;

/** All that is kept between two stretches of a source. It holds none of the transcript's text. */
export const sharerStateSchema = z.object({
  seq: countSchema,
  repos: z.array(repoCountSchema),
  visits: z.array(visitSchema),
  sessions: z.array(sessionStateSchema),
  recentCalls: z.array(callTraitsSchema.extend({ call: digestSchema })),
  /** The latest calls whose text was shared, and whether their output must be dropped. */
  textCalls: z.array(z.object({ call: digestSchema, secret: z.boolean() })),
  /** One for a log, and one for each conversation of any other source. */
  tallies: z.record(z.string(), sourceTallySchema),
  /** Of the log or the latest conversation, less the entries that were withheld. */
  sharedTally: sourceTallySchema,
});
export type SharerState = z.infer<typeof sharerStateSchema>;

export function emptyTally(): SourceTally {
  return { entries: 0, bookkeeping: [], unknown: [], malformed: 0, oversized: 0 };
}

export function initialState(): SharerState {
  return {
    seq: 0,
    repos: [],
    visits: [],
    sessions: [],
    recentCalls: [],
    textCalls: [],
    tallies: {},
    sharedTally: emptyTally(),
  };
}

/** Appends an item, forgetting the oldest so that the state stays small. */
export function remember<Item>(items: Item[], item: Item, limit: number): void {
  items.push(item);
  if (items.length > limit) items.shift();
}
