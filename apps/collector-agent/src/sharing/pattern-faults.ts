import { t } from '@burnwhy/messages';

export const FOLDER = /^(?:\.{1,2}(?:[\\/]|$)|[\\/~]|[a-z]:[\\/])/i;

/** Why a pattern can match no repository. Whoever wrote it would believe one to be off. */
export function faultInPattern(pattern: string): string | null {
  if (FOLDER.test(pattern) || /[\s@\\]|:\/\/|\.git$/.test(pattern)) {
    return t('must be a pattern over host/owner/name, such as "github.com/acme/*"');
  }
  return /[*/.]/.test(pattern)
    ? null
    : t('must name the host and owner too, as "*/{pattern}" does', { pattern });
}
