import { capitalised } from '@burnwhy/contract';
import { language, t } from '@burnwhy/messages';
import type { z } from 'zod';

/** What is wrong with a form, by the name of the field. */
export type FieldErrors = Partial<Record<string, string>>;

/** A form's fields without the blank ones, and trimmed unless they are passwords. */
export function valuesOf(form: HTMLFormElement): Partial<Record<string, string>> {
  const values: Record<string, string> = {};
  for (const [name, value] of new FormData(form)) {
    if (typeof value !== 'string') continue;
    const field = form.elements.namedItem(name);
    const text =
      field instanceof HTMLInputElement && field.type === 'password' ? value : value.trim();
    if (text !== '') values[name] = text;
  }
  return values;
}

function sentence(text: string): string {
  // In Japanese, a message that starts with a Latin letter starts with somebody's name for something.
  const sentence = language() === 'ja' ? text : capitalised(text);
  return t('{sentence}.', { sentence: sentence.replace(/[.。]$/, '') });
}

function wordingOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'int') return t('Enter a whole number.');
      return issue.expected === 'number' ? t('Enter a number, such as 1.25.') : t('Fill this in.');
    case 'too_small':
      return issue.origin === 'string'
        ? t('Must be at least {limit} characters.', { limit: String(issue.minimum) })
        : t('Must be at least {limit}.', { limit: String(issue.minimum) });
    case 'too_big':
      return issue.origin === 'string'
        ? t('Must be at most {limit} characters.', { limit: String(issue.maximum) })
        : t('Must be at most {limit}.', { limit: String(issue.maximum) });
    default:
      return sentence(issue.message);
  }
}

export function errorsOf({ issues }: z.ZodError): FieldErrors {
  const errors: FieldErrors = {};
  for (const issue of issues) errors[String(issue.path.at(-1))] ??= wordingOf(issue);
  return errors;
}

/** The server words a refusal `path.to.field: reason`. Null when it names none of `fields`. */
export function errorsInReply(message: string, fields: readonly string[]): FieldErrors | null {
  const [, field, reason] = /^(?:[\w.]+\.)?(\w+): (.+)$/s.exec(message) ?? [];
  return field && reason && fields.includes(field) ? { [field]: sentence(reason) } : null;
}
