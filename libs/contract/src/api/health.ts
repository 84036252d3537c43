import { z } from 'zod';
import { sumOf } from '../common/collections';
import { daySchema } from '../primitives';
import type { SourceTally } from '../wire/ingest';
import { periodSchema } from './filters';

const namedCountSchema = z.object({ name: z.string(), count: z.number() });
export type NamedCount = z.infer<typeof namedCountSchema>;

/** How well an adapter understands some transcripts. */
const comprehensionSchema = z.object({
  transcripts: z.number(),
  entries: z.number(),
  /** Entries of a type that the adapter does not know. */
  unknown: z.number(),
  /** Entries that are malformed or oversized. */
  damaged: z.number(),
  /** The transcripts that hold many of either. */
  strained: z.number(),
  /** Enough are strained that the agent's format seems to have changed. */
  formatChanged: z.boolean(),
});
export type Comprehension = z.infer<typeof comprehensionSchema>;

/** Of an agent's transcripts that were sent last, those that the newest adapter read. */
const readingSchema = comprehensionSchema.extend({
  adapterVersion: z.number(),
  /** The other transcripts among those sent last. */
  outdated: z.number(),
  /** Transcripts by their kind of store. Like the next, the commonest first. */
  formats: z.array(namedCountSchema),
  unknownTypes: z.array(namedCountSchema),
  /** How many of the agent's users send its hook's log. Null for an agent without a hook. */
  hook: z.enum(['all', 'some', 'none']).nullable(),
});
export type AgentReading = z.infer<typeof readingSchema>;

const agentHealthSchema = z.object({
  agent: z.string(),
  /** These three are of the period. */
  sessions: z.number(),
  lastDay: daySchema.nullable(),
  unpricedModels: z.array(namedCountSchema),
  /** Null when too few people are behind it. */
  reading: readingSchema.nullable(),
});
export type AgentHealth = z.infer<typeof agentHealthSchema>;

const setAsideSessionSchema = z.object({
  agent: z.string(),
  /** The agent's own id for it. */
  sessionId: z.string(),
  reason: z.string(),
});
export type SetAsideSession = z.infer<typeof setAsideSessionSchema>;

/** `GET /api/v1/health`: what each agent tells, and what is missing from the figures. */
export const healthReportSchema = z.object({
  /** The latest 30 days of history. */
  period: periodSchema,
  /** An agent that nobody uses is left out, and so is one that too few people use. */
  agents: z.array(agentHealthSchema),
  /** Sessions whose analysis kept failing: the team's count, and the latest that the caller may see. */
  setAside: z.object({ count: z.number(), visible: z.array(setAsideSessionSchema) }),
});
export type HealthReport = z.infer<typeof healthReportSchema>;

/** One damaged file is no change of format. */
const FEWEST_STRAINED = 3;
const FEWEST_ENTRIES = 5;
const LEAST_SHARE = 0.1;

type Tally = Omit<SourceTally, 'bookkeeping'>;

const unknownIn = ({ unknown }: Tally): number => sumOf(unknown, ({ count }) => count);

function isStrained(tally: Tally): boolean {
  const least = Math.max(FEWEST_ENTRIES, LEAST_SHARE * tally.entries);
  return unknownIn(tally) + tally.malformed >= least;
}

/** The one judgement behind the Health page, the format-change alert and `burnwhy doctor`. */
export function comprehensionOf(tallies: readonly Tally[]): Comprehension {
  const strained = tallies.filter(isStrained).length;
  return {
    transcripts: tallies.length,
    entries: sumOf(tallies, ({ entries }) => entries),
    unknown: sumOf(tallies, unknownIn),
    damaged: sumOf(tallies, ({ malformed, oversized }) => malformed + oversized),
    strained,
    formatChanged: strained >= FEWEST_STRAINED,
  };
}

/** Null without entries. One entry can hold several unknown parts, hence the bound. */
export function unknownShare({ entries, unknown }: Comprehension): number | null {
  return entries === 0 ? null : Math.min(unknown / entries, 1);
}

/** Each name once, the commonest first. */
export function rankNames(counts: readonly NamedCount[]): NamedCount[] {
  const totals = new Map<string, number>();
  for (const { name, count } of counts) totals.set(name, (totals.get(name) ?? 0) + count);
  return Array.from(totals, ([name, count]) => ({ name, count })).sort(
    (left, right) => right.count - left.count || (left.name < right.name ? -1 : 1),
  );
}
