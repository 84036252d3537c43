import { teamSharingSchema, type RedactionPattern } from '@burnwhy/contract';
import { inEnglish, t } from '@burnwhy/messages';
import { RE2JS, RE2JSException } from 're2js';
import { BLANK } from './markers';
import type { Finding } from './rule';

// One person writes a pattern, and it runs on every laptop. RE2 never backtracks, so a search takes
// at worst the text's length times the pattern's size.

const MAX_PROGRAM_SIZE = 2000;
/** This many markers fill a shared text. Past it the rest goes too, which bounds the searches. */
const MAX_MATCHES = 2000;

export interface TeamPatterns {
  names: ReadonlySet<string>;
  find: (text: string) => Finding[];
}

/** A pattern that cannot be applied. Nothing may be sent without it. */
export class RedactionPatternError extends Error {}

function compile(match: string): RE2JS | { fault: string } {
  try {
    const compiled = RE2JS.compile(match);
    if (compiled.programSize() > MAX_PROGRAM_SIZE) {
      return { fault: t('is too large once its repeats are written out; use smaller counts') };
    }
    return compiled.test('')
      ? { fault: t('matches the empty text; use + rather than *') }
      : compiled;
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    return {
      fault: t('is not an RE2 pattern ({reason})', {
        reason: error.message.replace(/^.*?regexp: /, ''),
      }),
    };
  }
}

/** For settings that a person has just written: it also refuses a pattern that cannot be applied. */
export const checkedTeamSharingSchema = teamSharingSchema.superRefine(({ redact }, context) => {
  for (const [index, { match }] of redact.entries()) {
    const compiled = compile(match);
    if (compiled instanceof RE2JS) continue;
    context.addIssue({ code: 'custom', path: ['redact', index, 'match'], message: compiled.fault });
  }
});

export function compileTeamPatterns(patterns: readonly RedactionPattern[]): TeamPatterns {
  const compiled = patterns.map(({ name, match }) => {
    const pattern = inEnglish(() => compile(match));
    if (pattern instanceof RE2JS) return { name, pattern };
    throw new RedactionPatternError(`The redaction pattern "${name}" ${pattern.fault}.`);
  });
  return {
    names: new Set(patterns.map(({ name }) => name)),
    find: (text) => compiled.flatMap(({ name, pattern }) => matchesOf(name, pattern, text)),
  };
}

function matchesOf(rule: string, pattern: RE2JS, text: string): Finding[] {
  // `test` runs a DFA, which is many times faster than the matcher that tells where.
  if (!pattern.test(text)) return [];
  const findings: Finding[] = [];
  const matcher = pattern.matcher(text);
  for (let count = 0; matcher.find(); count += 1) {
    const start = matcher.start();
    if (count === MAX_MATCHES) return [...findings, { rule, start, end: text.length }];
    const end = matcher.end();
    const isOnlyMarkers = text.slice(start, end).replaceAll(BLANK, '') === '';
    if (!isOnlyMarkers) findings.push({ rule, start, end });
  }
  return findings;
}
