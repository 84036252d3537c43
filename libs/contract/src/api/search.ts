import { z } from 'zod';
import { labelSchema, MAX_PATH_LENGTH, nameSchema } from '../primitives';
import { fileRefSchema } from '../wire/shared-record';
import { pageSchema } from './filters';
import { sessionLabelsSchema } from './notes';
import { totalsSchema } from './usage';
import { sessionOwnerSchema } from './visibility';

// The server answers these routes, and so does `burnwhy open`, from a laptop's transcripts.

export const MAX_FOUND_SESSIONS = 100;
export const MAX_HITS_PER_SESSION = 1000;

const findingsPageSchema = z.object({
  /** With `offset`, it pages through sessions. */
  limit: z.coerce.number().int().min(1).max(MAX_FOUND_SESSIONS).default(10),
  offset: pageSchema.shape.offset,
  /** How many of each session's hits or touches to give, from its first. */
  perSession: z.coerce.number().int().min(1).max(MAX_HITS_PER_SESSION).default(5),
  /** Looks in this session alone, by its `id`. */
  session: labelSchema.optional(),
});
export type FindingsPage = z.infer<typeof findingsPageSchema>;

/** Without `q`, every session is listed, and none has hits. A `q` that is not understood is a 400. */
export const searchQuerySchema = findingsPageSchema.extend({ q: z.string().trim().default('') });
export type SearchQuery = z.infer<typeof searchQuerySchema>;

export const fileHistoryQuerySchema = findingsPageSchema.extend({
  /** A file's path, or any part of one. */
  path: z.string().trim().pipe(nameSchema(MAX_PATH_LENGTH)),
});
export type FileHistoryQuery = z.infer<typeof fileHistoryQuerySchema>;

const placeSchema = z.object({
  /** Null in the main conversation, and otherwise a subagent. */
  thread: z.string().nullable(),
  turn: z.number(),
  at: z.iso.datetime(),
});

export const searchHitSchema = placeSchema.extend({
  kind: z.enum(['prompt', 'reply', 'thinking', 'call', 'result', 'api-error', 'flag']),
  tool: z.string().nullable(),
  /** It is in history that was copied from another session. */
  inherited: z.boolean(),
  /** One line around the first word. Where there is no text, what the message is. */
  snippet: z.string(),
});
export type SearchHit = z.infer<typeof searchHitSchema>;

export const fileTouchSchema = placeSchema.extend({
  tool: z.string(),
  failed: z.boolean(),
  path: z.string().nullable(),
  access: fileRefSchema.shape.access,
});
export type FileTouchReply = z.infer<typeof fileTouchSchema>;

export const foundSessionSchema = z.object({
  /** What the session's page and routes take. */
  id: z.string(),
  /** The agent's own id for the session. */
  sessionId: z.string(),
  agent: z.string(),
  repo: z.string().nullable(),
  branch: z.string().nullable(),
  lastActiveAt: z.iso.datetime(),
  total: totalsSchema,
  /** The start of its first prompt. Null without text. */
  opening: z.string().nullable(),
  /** It has more hits or touches than were given. */
  more: z.boolean(),
  /** These two are absent on a laptop. */
  owner: sessionOwnerSchema.optional(),
  labels: sessionLabelsSchema.optional(),
});
export type FoundSession = z.infer<typeof foundSessionSchema>;

const findingsSchema = z.object({
  /** How many sessions fit, on all pages. */
  count: z.number(),
  /** What they cost in all. */
  total: totalsSchema,
  /** The search ended once the page was full: more sessions may fit than `count` and `total` cover. */
  partial: z.boolean(),
});
export type FindingsTotals = z.infer<typeof findingsSchema>;

/** `GET /api/v1/search`. The most recently active session comes first. */
export const searchResultSchema = findingsSchema.extend({
  sessions: z.array(foundSessionSchema.extend({ hits: z.array(searchHitSchema) })),
  /** Sessions in which the query's words could not be looked for, as their text was not sent. */
  withoutText: z.number(),
});
export type SearchResult = z.infer<typeof searchResultSchema>;

/** `GET /api/v1/file-history`. Sessions come as in a search, and their touches in time order. */
export const fileHistorySchema = findingsSchema.extend({
  sessions: z.array(foundSessionSchema.extend({ touches: z.array(fileTouchSchema) })),
});
export type FileHistory = z.infer<typeof fileHistorySchema>;
