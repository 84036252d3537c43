import { t, wordedOnUse } from '@burnwhy/messages';
import { z } from 'zod';

export const flagKindSchema = z.enum([
  'loop',
  'polling',
  'error-streak',
  'thrashing-command',
  'file-churn',
  'context-bloat',
  'token-spike',
  'cache-thrash',
  'oversized-prompt',
  'instruction-bloat',
  'intent-drift',
  'low-signal',
  'refusal',
  'stalled-call',
  'api-error',
  'custom',
]);
export type FlagKind = z.infer<typeof flagKindSchema>;

/** What each kind is called, and what it means in a line. */
export const FLAG_KINDS = /* @__PURE__ */ wordedOnUse<FlagKind, { title: string; meaning: string }>(
  {
    loop: () => ({ title: t('Loop'), meaning: t('The same calls, over and over') }),
    polling: () => ({
      title: t('Polling'),
      meaning: t('A request for every glance at a running process'),
    }),
    'error-streak': () => ({ title: t('Error streak'), meaning: t('Failure after failure') }),
    'thrashing-command': () => ({
      title: t('Thrashing command'),
      meaning: t('One command that keeps failing'),
    }),
    'file-churn': () => ({
      title: t('File churn'),
      meaning: t('One file edited by trial and error'),
    }),
    'context-bloat': () => ({
      title: t('Context bloat'),
      meaning: t('A huge result, paid for again and again'),
    }),
    'token-spike': () => ({
      title: t('Token spike'),
      meaning: t('The context leapt in a single request'),
    }),
    'cache-thrash': () => ({
      title: t('Cache thrash'),
      meaning: t('Full price for a context already cached'),
    }),
    'oversized-prompt': () => ({
      title: t('Oversized prompt'),
      meaning: t('A huge paste, carried from then on'),
    }),
    'instruction-bloat': () => ({
      title: t('Instruction bloat'),
      meaning: t('Long instruction files in every request'),
    }),
    'intent-drift': () => ({
      title: t('Intent drift'),
      meaning: t('Edits left the files that the prompt named'),
    }),
    'low-signal': () => ({
      title: t('Low signal'),
      meaning: t('Many tokens, and nothing to show for them'),
    }),
    refusal: () => ({ title: t('Refusal'), meaning: t('The model declined to answer') }),
    'stalled-call': () => ({ title: t('Stalled call'), meaning: t('A call that never returned') }),
    'api-error': () => ({ title: t('API error'), meaning: t('The provider failed a request') }),
    custom: () => ({ title: t('Custom rule'), meaning: t('One of your own patterns matched') }),
  },
);

export const severitySchema = z.enum(['info', 'warning', 'critical']);
export type Severity = z.infer<typeof severitySchema>;

/** As they stand within a line. */
export const SEVERITY_WORDS = /* @__PURE__ */ wordedOnUse<Severity, string>({
  info: () => t('info'),
  warning: () => t('warning'),
  critical: () => t('critical'),
});

/** One incident in one thread of a session. */
export const flagSchema = z.object({
  /** Unique in its session, and the same when the session grows or is analysed again. */
  key: z.string(),
  kind: flagKindSchema,
  severity: severitySchema,
  /** The subagent's id, or null in the main thread. */
  thread: z.string().nullable(),
  from: z.iso.datetime(),
  to: z.iso.datetime(),
  /** The requests that it spans, numbered from 1 in its thread. */
  turns: z.object({ first: z.int().min(1), last: z.int().min(1) }),
  /** What the incident cost; null when its requests have no price. */
  usd: z.number().nullable(),
  /** The model of its first request. */
  model: z.string().nullable(),
  /** What it is about: a tool, known program, repository path, error class or custom rule. */
  subject: z.string().nullable(),
  /** The figures that raised it, such as `repeats` or `chars`. */
  evidence: z.record(z.string(), z.number()),
});
export type Flag = z.infer<typeof flagSchema>;
