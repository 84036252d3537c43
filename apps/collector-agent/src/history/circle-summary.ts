import { estimateSchema, sharedSessionSchema, totalsSchema, usageSchema } from '@burnwhy/contract';
import { usageFacts } from '@burnwhy/costs';
import { z } from 'zod';
import { progressSchema } from '../sources/progress';
import { linksOf } from './circles';
import { localSessions, type ReadSource } from './local-sessions';
import type { Settings } from './settings';

const name = z.string().nullable();

const factSchema = totalsSchema.extend({
  day: z.string(),
  agent: z.string(),
  model: name,
  repo: name,
  branch: name,
  clientVersion: name,
  channel: usageSchema.shape.channel.unwrap().nullable(),
  estimated: estimateSchema.optional(),
});

/** All that a report needs of a circle of sources, until it looks into one of its sessions. */
export const circleSummarySchema = z.object({
  sources: z.array(
    progressSchema.pick({
      path: true,
      exhausted: true,
      tally: true,
      halfWritten: true,
      unreadable: true,
    }),
  ),
  /** Those of all its sources, one after the other. */
  links: z.string(),
  sessions: z.array(
    z.object({
      session: sharedSessionSchema,
      paths: z.array(z.string()),
      threads: z.array(z.string()),
      lastRequestAt: z.number(),
      facts: z.array(factSchema),
    }),
  ),
});
export type CircleSummary = z.infer<typeof circleSummarySchema>;

export function summarise(
  circle: readonly ReadSource[],
  { prices, calendar }: Settings,
): CircleSummary {
  return {
    sources: circle.map(({ cached }) => {
      const { path, exhausted, tally, halfWritten, unreadable } = cached.progress;
      return { path, exhausted, tally: { ...tally, bookkeeping: [] }, halfWritten, unreadable };
    }),
    links: circle.map((source) => linksOf(source).join('')).join(''),
    sessions: localSessions(circle).map(({ session, sources, threads, lastRequestAt, billed }) => ({
      session,
      paths: sources.map(({ source }) => source.path),
      threads,
      lastRequestAt,
      facts: usageFacts(session, billed, prices, calendar),
    })),
  };
}
