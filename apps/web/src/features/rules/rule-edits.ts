import {
  type CustomRule,
  flagKindSchema,
  type RuleConfig,
  ruleConfigSchema,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { z } from 'zod';
import type { SettingsEdit } from '../../api/mutations';
import { THRESHOLDS } from './threshold-labels';

type FormValues = Partial<Record<string, string>>;

/** Defaults are shown as `16,000`, so people write that. `1,6` is refused rather than read as 16. */
function numberIn(text: string): number {
  const plain = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text) ? text.replaceAll(',', '') : text;
  return /^-?\d*\.?\d+$/.test(plain) ? Number(plain) : Number.NaN;
}

function configOf(values: FormValues): unknown {
  const thresholds = THRESHOLDS.flatMap(({ name }) => {
    const text = values[name];
    return text === undefined ? [] : [[name, numberIn(text)] as const];
  });
  return {
    preset: values.preset,
    thresholds: Object.fromEntries(thresholds),
    // A form leaves out the boxes that are not ticked.
    disable: flagKindSchema.options.filter((kind) => values[kind] === undefined),
    suppressLoops: (values.suppressLoops?.split('\n') ?? [])
      .map((line) => line.trim())
      .filter(Boolean),
  };
}

function faultInList(issue: z.core.$ZodIssue): string {
  const [, index] = issue.path;
  const entry = typeof index === 'number' ? index + 1 : null;
  if (issue.code !== 'too_big') {
    return entry === null
      ? issue.message
      : t('Entry {entry} {fault}', { entry, fault: issue.message });
  }
  const limit = String(issue.maximum);
  return entry === null
    ? t('The list is too long: {limit} at most', { limit })
    : t('Entry {entry} is too long: {limit} at most', { entry, limit });
}

/** All of the team's rules but the custom ones. A blank threshold follows the preset. */
export const rulesFormSchema = z.custom<FormValues>().transform((values, context): RuleConfig => {
  const parsed = ruleConfigSchema.safeParse(configOf(values));
  for (const issue of parsed.error?.issues ?? []) {
    const [field] = issue.path;
    if (field === 'suppressLoops') {
      context.addIssue({ code: 'custom', path: [field], message: faultInList(issue) });
    } else {
      context.addIssue({ ...issue });
    }
  }
  return parsed.data ?? z.NEVER;
});

export const customRuleFormSchema = ruleConfigSchema.shape.custom.unwrap().element;

export function replaceRules(next: RuleConfig): SettingsEdit {
  return (settings) => ({ ...settings, rules: { ...next, custom: settings.rules.custom } });
}

/** Adds a rule when there is no `old` one, and removes it when there is no `next`. */
export function replaceCustomRule(old: CustomRule | undefined, next?: CustomRule): SettingsEdit {
  return (settings) => {
    const others = (settings.rules.custom ?? []).filter(({ name }) => name !== old?.name);
    return { ...settings, rules: { ...settings.rules, custom: next ? [...others, next] : others } };
  };
}
