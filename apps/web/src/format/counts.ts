import { t } from '@burnwhy/messages';
import { formatCompact } from './numbers';

// Counts that stand alone. Within a sentence, a count belongs in that sentence's message.

export function sessionCount(count: number): string {
  return t('{count, plural, one {# session} other {# sessions}}', { count });
}

export function requestCount(count: number): string {
  return t('{count, plural, one {# request} other {# requests}}', { count });
}

export function callCount(count: number): string {
  return t('{count, plural, one {# call} other {# calls}}', { count });
}

export function tokenCount(count: number | null): string {
  return t('{amount} tokens', { amount: formatCompact(count) });
}

export function turnCount(count: number): string {
  return t('{count, plural, one {# turn} other {# turns}}', { count });
}

export function editCount(count: number): string {
  return t('{count, plural, one {# edit} other {# edits}}', { count });
}

export function failureCount(count: number): string {
  return t('{count, plural, one {# failure} other {# failures}}', { count });
}

export function charCount(count: number): string {
  return t('{amount} chars', { amount: formatCompact(count) });
}
