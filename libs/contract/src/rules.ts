import { t } from '@burnwhy/messages';
import { z } from 'zod';
import { flagKindSchema, severitySchema } from './flags';
import { labelSchema } from './primitives';

const MAX_CUSTOM_RULES = 50;
const MAX_PATTERN_LENGTH = 500;
const MAX_SUPPRESSIONS = 100;

const times = (least: number): z.ZodInt => z.int().min(least).max(1000);
const size = z.int().min(0).max(1e9);
const usd = z.number().min(0).max(1e6);

/** Every number that a rule compares with. docs/red-flags.md gives their meanings and defaults. */
const thresholdsSchema = z.strictObject({
  loopRepeats: times(2),
  loopRetryRepeats: times(2),
  loopMinCalls: times(2),
  pollingCalls: times(2),
  errorStreak: times(2),
  thrashingFailures: times(2),
  fileChurnEdits: times(2),
  contextBloatChars: size,
  contextBloatTurns: times(0),
  tokenSpikeTokens: size,
  tokenSpikeRatio: z.number().min(1).max(1000),
  cacheThrashTurns: times(1),
  cacheThrashTokens: size,
  oversizedPromptChars: size,
  instructionBloatChars: size,
  driftAnchorTurns: times(1),
  driftEditTurns: times(1),
  lowSignalTokens: size,
  warningUsd: usd,
  criticalUsd: usd,
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

/** A pattern that is matched on the laptop. Only its name leaves, in `record.rules`. */
const customRuleSchema = z.strictObject({
  name: z.string().regex(/^\w[\w.-]{0,63}$/, {
    error: () => t('must be up to 64 letters, digits, dots, dashes or underscores'),
  }),
  // A team's rules are kept in PostgreSQL, which can hold neither.
  match: z
    .string()
    .min(1)
    .max(MAX_PATTERN_LENGTH)
    .regex(/^[^\0\p{Cs}]*$/u, { error: () => t('must not hold a NUL or a lone surrogate') }),
  in: z.enum(['tool-results', 'assistant-text', 'both']).default('both'),
  severity: severitySchema.default('warning'),
});
export type CustomRule = z.infer<typeof customRuleSchema>;

const customRulesSchema = z
  .array(customRuleSchema)
  .max(MAX_CUSTOM_RULES)
  .superRefine((rules, context) => {
    for (const [index, { name }] of rules.entries()) {
      if (rules.findIndex((rule) => rule.name === name) === index) continue;
      context.addIssue({ code: 'custom', path: [index, 'name'], message: t('is used twice') });
    }
  });

const suppressionSchema = labelSchema.regex(/^[^*]*\*?$/, {
  error: () => t('may have a * only at its end, as in "Edit:*"'),
});

/** A `.burnwhy.json`, or a team's settings. Strict, so that no rule is dropped by a typing slip. */
export const ruleConfigSchema = z.strictObject({
  /** `plain` counts repeats and sizes alone; `refined`, the default, also weighs circumstances. */
  preset: z.enum(['refined', 'plain']).optional(),
  thresholds: thresholdsSchema.partial().optional(),
  disable: z.array(flagKindSchema).max(flagKindSchema.options.length).optional(),
  /** Calls that may repeat: `Tool`, `Tool:command` or `Tool:path`, exactly or as `prefix*`. */
  suppressLoops: z.array(suppressionSchema).max(MAX_SUPPRESSIONS).optional(),
  custom: customRulesSchema.optional(),
});
export type RuleConfig = z.infer<typeof ruleConfigSchema>;
