import { ruleConfigSchema, type CustomRule } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { RE2JS, RE2JSException } from 're2js';

// A pattern is written by one person and runs on everybody's laptop. RE2 never backtracks, so its
// time is at worst the text's length times the pattern's size, and both are bounded here.

const MAX_PROGRAM_SIZE = 2000;
/** Of a longer text only the two ends are searched. Agents cut results far shorter than this. */
const MAX_TEXT_CHARS = 500_000;

export interface CompiledRule extends Pick<CustomRule, 'name' | 'in'> {
  matches: (text: string) => boolean;
}

function compile(pattern: string): RE2JS | { fault: string } {
  try {
    const compiled = RE2JS.compile(pattern);
    if (compiled.programSize() <= MAX_PROGRAM_SIZE) return compiled;
    return { fault: t('is too large once its repeats are written out; use smaller counts') };
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const reason = error.message.replace('error parsing regexp: ', '');
    return { fault: t('is not an RE2 pattern ({reason})', { reason }) };
  }
}

/** Why a pattern cannot be used, or null if it can. */
export function patternFault(pattern: string): string | null {
  const compiled = compile(pattern);
  return compiled instanceof RE2JS ? null : compiled.fault;
}

/** For rules that a person has just written: it also refuses a pattern that does not compile. */
export const checkedRuleConfigSchema = ruleConfigSchema.superRefine(({ custom = [] }, context) => {
  for (const [index, { match }] of custom.entries()) {
    const message = patternFault(match);
    if (message) context.addIssue({ code: 'custom', path: ['custom', index, 'match'], message });
  }
});

function bounded(text: string): string {
  if (text.length <= MAX_TEXT_CHARS) return text;
  return `${text.slice(0, MAX_TEXT_CHARS / 2)}\n…\n${text.slice(-MAX_TEXT_CHARS / 2)}`;
}

/** Leaves out a rule that does not compile, so that it costs only itself. */
export function compileCustomRules(rules: readonly CustomRule[]): CompiledRule[] {
  return rules.flatMap((rule) => {
    const pattern = compile(rule.match);
    if (!(pattern instanceof RE2JS)) return [];
    // `test` looks for the pattern's literals first, and then runs a DFA. `matcher` does neither.
    return { name: rule.name, in: rule.in, matches: (text) => pattern.test(bounded(text)) };
  });
}
