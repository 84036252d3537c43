import {
  countSchema,
  digestSchema,
  instantSchema,
  labelSchema,
  sharedSessionSchema,
  sourceTallySchema,
} from '@burnwhy/contract';
import { z } from 'zod';

const sessionStateSchema = z.object({
  session: sharedSessionSchema,
  /** `startedAt` has met a timestamp of the session's own. */
  dated: z.boolean(),
  /** It has more than bookkeeping, so it is worth sending. */
  spoken: z.boolean(),
  /** Its main thread has named the directory where it started. */
  located: z.boolean(),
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

/** All that is kept between two stretches of a source. It holds nothing that may not be sent. */
export const sharerStateSchema = z.object({
  seq: countSchema,
  lastTime: instantSchema.optional(),
  lastRepo: labelSchema.optional(),
  sessions: z.array(sessionStateSchema),
  recentCalls: z.array(callTraitsSchema.extend({ call: digestSchema })),
  tally: sourceTallySchema,
});
export type SharerState = z.infer<typeof sharerStateSchema>;

export function initialState(): SharerState {
  return {
    seq: 0,
    sessions: [],
    recentCalls: [],
    tally: { entries: 0, bookkeeping: [], unknown: [], malformed: 0, oversized: 0 },
  };
}

/** Appends an item, forgetting the oldest so that the state stays small. */
export function remember<Item>(items: Item[], item: Item, limit: number): void {
  items.push(item);
  if (items.length > limit) items.shift();
}
