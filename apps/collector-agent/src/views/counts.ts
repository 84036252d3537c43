import { t } from '@burnwhy/messages';

// Counts that stand by themselves, or in a list of facts.

export const batchCount = (count: number): string =>
  t('{count, plural, one {# batch} other {# batches}}', { count });

export const flagCount = (count: number): string =>
  t('{count, plural, one {# flag} other {# flags}}', { count });

export const recordCount = (count: number): string =>
  t('{count, plural, one {# record} other {# records}}', { count });

export const sessionCount = (count: number): string =>
  t('{count, plural, one {# session} other {# sessions}}', { count });

export const textCount = (count: number): string =>
  t('{count, plural, one {# text} other {# texts}}', { count });

export const transcriptCount = (count: number): string =>
  t('{count, plural, one {# transcript} other {# transcripts}}', { count });

export const turnCount = (count: number): string =>
  t('{count, plural, one {# turn} other {# turns}}', { count });

/** Ends a list that is cut to the latest `shown`. `all` says how many there are. */
export function latestOf(shown: number, total: number, all: (count: number) => string): string {
  return shown < total
    ? t('The latest {shown} of {all}. --limit shows more.', { shown, all: all(total) })
    : t('{all}.', { all: all(total) });
}
