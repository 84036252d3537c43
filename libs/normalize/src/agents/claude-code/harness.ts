import { z } from 'zod';
import { compiled } from '../../adapter/compiled';
import { BOOKKEEPING, promptDraft, UNRECOGNISED, type Draft } from '../../adapter/drafts';
import { countOrNull, lenient, optionalText } from '../../adapter/lenient';
import { blocksOf, plainContentSchema, systemLineSchema } from './line';
import { promptDrafts } from './user';

// Lines that the harness writes about the conversation, or slips into it.

export const BOOKKEEPING_TYPES: ReadonlySet<string> = new Set([
  'agent-color',
  'agent-name',
  'agent-setting',
  'ai-title',
  'bridge-session',
  'continued-in',
  'cost-state',
  'custom-title',
  'file-history-delta',
  'file-history-snapshot',
  'last-prompt',
  'mode',
  'permission-mode',
  'pr-link',
  'progress',
  'queue-operation',
  'summary',
  'tag',
  'worktree-state',
]);

const BOOKKEEPING_SUBTYPES: ReadonlySet<string> = new Set([
  'away_summary',
  'bridge_status',
  'informational',
  'local_command',
  'stop_hook_summary',
]);

export function readSystem(subtype: string | null | undefined, value: unknown): Draft {
  const { compactMetadata, durationMs, error } = systemLineSchema.parse(value);
  switch (subtype) {
    case 'compact_boundary': {
      const trigger = compactMetadata?.trigger;
      return {
        kind: 'compaction',
        trigger: trigger === 'auto' || trigger === 'manual' ? trigger : null,
        tokensBefore: countOrNull(compactMetadata?.preTokens),
      };
    }
    case 'api_error':
      return {
        kind: 'api-error',
        isError: true,
        text: error?.message ?? error?.error?.error?.message ?? null,
        status: countOrNull(error?.status),
        retried: true,
      };
    case 'turn_duration':
      return { kind: 'turn-end', outcome: 'completed', durationMs: countOrNull(durationMs) };
    default:
      return !subtype || BOOKKEEPING_SUBTYPES.has(subtype) ? BOOKKEEPING : UNRECOGNISED;
  }
}

const linesSchema = lenient(z.array(z.string()));

const attachmentLineSchema = z.object({
  attachment: z
    .object({
      type: optionalText,
      prompt: plainContentSchema,
      commandMode: optionalText,
      content: z.unknown().optional(),
      snippet: optionalText,
      addedLines: linesSchema,
      addedBlocks: linesSchema,
    })
    .catch({}),
});

const ATTACHMENT_LINE = compiled(attachmentLineSchema);

/** Hook reports that are shown to the person, and never to the model. */
const DISPLAY_ONLY = /^hook_(system_message|non_blocking_error|cancelled)$/;

export function readAttachment(value: unknown, threadId: string | null): Draft[] {
  const { attachment } = ATTACHMENT_LINE.parse(value);
  if (attachment.type === 'queued_command') {
    const isMeta = attachment.commandMode === 'task-notification';
    return promptDrafts(blocksOf(attachment.prompt), { isMeta }, threadId);
  }
  if (DISPLAY_ONLY.test(attachment.type ?? '')) return [BOOKKEEPING];

  const { content, snippet, addedLines, addedBlocks } = attachment;
  const text = stringsIn([content, snippet, addedLines, addedBlocks]).join('\n');
  if (text === '') return [BOOKKEEPING];
  return [promptDraft(attachment.type === 'nested_memory' ? 'instructions' : 'injected', text)];
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return value === '' ? [] : [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsIn) : [];
}
