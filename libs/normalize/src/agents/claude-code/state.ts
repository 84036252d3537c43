import { z } from 'zod';

export const stateSchema = z.object({
  sourceName: z.string(),
  /** From the file's name until a line says otherwise. */
  sessionId: z.string(),
  forkedFrom: z.string().nullable(),
  /** Set in a subagent's own file, with what the `.meta.json` beside it says. */
  subagent: z
    .object({ id: z.string(), type: z.string().nullable(), toolUseId: z.string().nullable() })
    .nullable(),
  /** Its `spawn` record has been given. */
  isOpened: z.boolean(),
  /** The latest lines of subagents that version 1.0 wrote into the parent's file. */
  inlineLines: z.array(z.object({ uuid: z.string(), threadId: z.string() })),
  /** `WebSearch` calls that await their result, and the model that made them. */
  openSearches: z.array(z.object({ toolUseId: z.string(), model: z.string().nullable() })),
});
export type State = z.infer<typeof stateSchema>;

export function startState(
  sourceName: string,
  sessionId: string,
  subagent: State['subagent'],
): State {
  return {
    sourceName,
    sessionId,
    forkedFrom: null,
    subagent,
    isOpened: false,
    inlineLines: [],
    openSearches: [],
  };
}
