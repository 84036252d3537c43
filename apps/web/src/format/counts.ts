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
