import { t } from '@burnwhy/messages';

/** The usual figure for English prose. The vendors' tokenizers differ, and not all are public. */
export const CHARS_PER_TOKEN = 4;

export function estimateTokens(chars: number): number {
  return Math.ceil(chars / CHARS_PER_TOKEN);
}

/** Such as "~1,200 tokens". */
export function aboutTokens(chars: number): string {
  const tokens = estimateTokens(chars);
  return t('~{tokens, plural, one {# token} other {# tokens}}', { tokens });
}
