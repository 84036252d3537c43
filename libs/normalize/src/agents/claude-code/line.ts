import { z } from 'zod';
import { lenient, optionalFlag, optionalNumber, optionalText } from '../../adapter/lenient';

// The parts of a transcript line that the adapter reads.

const countsSchema = z.object({
  input_tokens: optionalNumber,
  output_tokens: optionalNumber,
  cache_read_input_tokens: optionalNumber,
  cache_creation_input_tokens: optionalNumber,
  cache_creation: lenient(z.object({ ephemeral_1h_input_tokens: optionalNumber })),
});
export type Counts = z.infer<typeof countsSchema>;

const iterationSchema = countsSchema.extend({ type: optionalText, model: optionalText });
export type Iteration = z.infer<typeof iterationSchema>;

const usageSchema = countsSchema.extend({
  service_tier: optionalText,
  speed: optionalText,
  inference_geo: optionalText,
  server_tool_use: lenient(z.object({ web_search_requests: optionalNumber })),
  output_tokens_details: lenient(z.object({ thinking_tokens: optionalNumber })),
  iterations: lenient(z.array(iterationSchema.catch({}))),
});
export type Usage = z.infer<typeof usageSchema>;

const partSchema = z.object({ type: optionalText, text: optionalText });

function contentOf<Block extends z.ZodType>(
  block: Block,
): ReturnType<typeof lenient<z.ZodUnion<[z.ZodArray<Block>, z.ZodString]>>> {
  return lenient(z.union([z.array(block), z.string()]));
}

export const plainContentSchema = contentOf(partSchema.catch({}));
export type PlainContent = z.infer<typeof plainContentSchema>;

const blockSchema = partSchema.extend({
  thinking: optionalText,
  id: optionalText,
  name: optionalText,
  input: z.unknown().optional(),
  tool_use_id: optionalText,
  is_error: optionalFlag,
  content: plainContentSchema,
});
export type Block = z.infer<typeof blockSchema>;

/** The fields that any line may have. */
export const envelopeSchema = z.object({
  type: optionalText,
  subtype: optionalText,
  uuid: optionalText,
  parentUuid: optionalText,
  sessionId: optionalText,
  timestamp: optionalText,
  cwd: optionalText,
  gitBranch: optionalText,
  version: optionalText,
  isSidechain: optionalFlag,
  agentId: optionalText,
  forkedFrom: lenient(z.object({ sessionId: optionalText })),
});
export type Envelope = z.infer<typeof envelopeSchema>;

export const assistantLineSchema = z.object({
  requestId: optionalText,
  effort: optionalText,
  isApiErrorMessage: optionalFlag,
  apiErrorStatus: optionalNumber,
  error: optionalText,
  message: z.object({
    id: optionalText,
    model: optionalText,
    stop_reason: optionalText,
    usage: lenient(usageSchema),
    content: contentOf(blockSchema.catch({})),
  }),
});
export type AssistantLine = z.infer<typeof assistantLineSchema>;

/** `toolUseResult` also echoes a subagent's usage, which is counted from the subagent's lines. */
const sideCopySchema = z.object({
  agentId: optionalText,
  searchCount: optionalNumber,
  durationMs: optionalNumber,
  interrupted: optionalFlag,
});

export const userLineSchema = z.object({
  isMeta: optionalFlag,
  isCompactSummary: optionalFlag,
  promptSource: optionalText,
  toolUseResult: lenient(sideCopySchema),
  message: z.object({ content: contentOf(blockSchema.catch({})) }),
});
export type UserLine = z.infer<typeof userLineSchema>;

export const systemLineSchema = z.object({
  durationMs: optionalNumber,
  compactMetadata: lenient(z.object({ trigger: optionalText, preTokens: optionalNumber })),
  error: lenient(
    z.object({
      status: optionalNumber,
      message: optionalText,
      error: lenient(z.object({ error: lenient(z.object({ message: optionalText })) })),
    }),
  ),
});

export const progressLineSchema = z.object({
  parentToolUseID: optionalText,
  data: lenient(z.object({ agentId: optionalText, message: z.unknown().optional() })),
});

export function blocksOf<Part>(
  content: Part[] | string | null | undefined,
): (Part | { type: 'text'; text: string })[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

export function flatten(content: PlainContent): { text: string; images: number } {
  const parts = blocksOf(content);
  return {
    text: parts.flatMap((part) => (part.type === 'text' ? (part.text ?? []) : [])).join('\n'),
    images: parts.filter((part) => part.type === 'image').length,
  };
}
