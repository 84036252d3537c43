import { z } from 'zod';
import { flagSchema } from '../flags';
import { planAccountSchema } from './own-usage';
import { totalsSchema } from './usage';

// Only the shipper's viewer answers with these. A team's server has none of the routes.

const text = z.string().nullable();

export const boardStateSchema = z.enum(['needs-you', 'working', 'idle', 'ended']);
export type BoardState = z.infer<typeof boardStateSchema>;

/** From the whole of a session's transcripts, as every report counts them. */
const boardAnalysisSchema = z.object({
  total: totalsSchema,
  flags: z.array(flagSchema),
  /** False while the transcripts hold more than has been counted. */
  isCurrent: z.boolean(),
});

export const boardSessionSchema = z.object({
  /** Its key, by which the viewer knows it. */
  id: z.string(),
  sessionId: z.string(),
  agent: z.string(),
  state: boardStateSchema,
  /** Who says so. With `desktop`, the app lists a session that has no process for now. */
  stateFrom: z.enum(['process', 'desktop', 'transcript']),
  waitingFor: z.enum(['permission', 'answer']).nullable(),
  host: z.enum(['terminal', 'desktop', 'other']).nullable(),
  account: text,
  title: text,
  /** The start of the last prompt that a person wrote. */
  task: text,
  /** The call that is open, else the last thing that happened. */
  action: z
    .object({
      kind: z.enum(['call', 'thinking', 'reply', 'error', 'interrupted']),
      tool: text,
      text,
    })
    .nullable(),
  directory: text,
  /** `host/owner/name`, or the main checkout's path where there is no remote. */
  repo: text,
  branch: text,
  model: text,
  context: z.object({ tokens: z.number(), window: z.number().nullable() }).nullable(),
  /** Of the last two hours, the latest first. Relative to their checkout, where they have one. */
  editedFiles: z.array(z.string()),
  lastActiveAt: z.iso.datetime().nullable(),
  hasTranscript: z.boolean(),
  /** Null until it is known. */
  analysis: boardAnalysisSchema.nullable(),
});
export type BoardSession = z.infer<typeof boardSessionSchema>;

/** Sessions that have not ended, and have all edited one repository. */
export const overlapSchema = z.object({
  /** Null for files outside any. */
  repo: text,
  sessions: z.array(z.string()),
  /** Those that more than one of them has edited. */
  files: z.array(z.string()),
});
export type Overlap = z.infer<typeof overlapSchema>;

/** `enter` and `escape` are for a dialog other than a permission's, whose defaults differ. */
export const steeringKeySchema = z.enum(['approve', 'deny', 'interrupt', 'enter', 'escape']);
export type SteeringKey = z.infer<typeof steeringKeySchema>;

export const controlsSchema = z.object({
  /** Changes whenever a key would mean something else. */
  stamp: z.string(),
  keys: z.array(steeringKeySchema),
  takesText: z.boolean(),
});
export type Controls = z.infer<typeof controlsSchema>;

/** `GET /api/v1/board`. */
export const boardSchema = z.object({
  at: z.iso.datetime(),
  sessions: z.array(boardSessionSchema.extend({ controls: controlsSchema.nullable() })),
  overlaps: z.array(overlapSchema),
  /** Whether this viewer was started as `burnwhy board`. */
  steers: z.boolean(),
  /** Why costs and flags are not being counted. */
  countingFault: text,
});
export type Board = z.infer<typeof boardSchema>;
export type BoardCard = Board['sessions'][number];

/** `GET /api/v1/board/limits`. */
export const boardLimitsSchema = z.object({
  at: z.iso.datetime(),
  accounts: z.array(planAccountSchema.extend({ agent: z.string() })),
});
export type BoardLimits = z.infer<typeof boardLimitsSchema>;

/** `GET /api/v1/steering/sessions/ID/screen`. */
export const screenSchema = z.object({ text: z.string(), digest: z.string() });
export type Screen = z.infer<typeof screenSchema>;

/** `POST /api/v1/steering/sessions/ID/key`. A key that answers a dialog needs its `screen`. */
export const keyPressSchema = z.object({
  key: steeringKeySchema,
  stamp: z.string(),
  screen: z.string().optional(),
});
export type KeyPress = z.infer<typeof keyPressSchema>;

/** An escape would end the paste, and turn what follows into key presses. */
function typedText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .regex(/^[\P{Cc}\n\t]*$/u, 'must not hold control characters');
}

/** `POST /api/v1/steering/sessions/ID/text`. */
export const typingSchema = z.object({ text: typedText(100_000), stamp: z.string() });
export type Typing = z.infer<typeof typingSchema>;

/** `GET /api/v1/steering/launch`. */
export const launchChoicesSchema = z.object({
  /** Those that are installed. */
  agents: z.array(z.string()),
  directories: z.array(z.string()),
});
export type LaunchChoices = z.infer<typeof launchChoicesSchema>;

/** `POST /api/v1/steering/launch`. */
export const launchRequestSchema = z.object({
  agent: z.string(),
  directory: z.string().min(1),
  /** One command to tmux holds 16 kB. */
  prompt: typedText(4000).optional(),
  model: z
    .string()
    .max(200)
    .regex(/^\w[\w.:/@[\]-]*$/, 'must be the name of a model')
    .optional(),
  resume: z.boolean().default(false),
});
export type LaunchRequest = z.infer<typeof launchRequestSchema>;

export const launchedSchema = z.object({
  tmuxSession: z.string(),
  /** Null for the server that `tmux` itself finds. */
  tmuxSocket: text,
});
export type Launched = z.infer<typeof launchedSchema>;
