import type { CallEvent, ErrorClass } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import { oneLine } from '@burnwhy/sessions';
import { inputLine, LINE_LENGTH } from './call-input';

/** What a call was about, on one line: from its input's start where there is text. */
export function subjectOf({ commands, files, category }: CallEvent, input = ''): string {
  const paths = files.flatMap(({ path }) => path ?? []);
  const isOfFile = !commands && paths.length > 0 && (category === 'read' || category === 'edit');
  const known = [...new Set(commands?.length ? commands : paths)].join(', ');
  return (!isOfFile && inputLine(input)) || oneLine(known, LINE_LENGTH);
}

const ERROR_LABELS: Record<ErrorClass, string> = {
  refused: t('Refused'),
  interrupted: t('Interrupted'),
  cancelled: t('Cancelled'),
  denied: t('Denied'),
  sandbox: t('Sandboxed'),
  'no-match': t('No match'),
  'not-found': t('Not found'),
  'unread-file': t('File not read'),
  'edit-mismatch': t('Edit did not match'),
  timeout: t('Timed out'),
  other: t('Failed'),
};

/** How a call ended, unless it ended well. */
export function outcomeOf({ result, failed }: CallEvent): string | null {
  if (!result) return t('No result');
  if (result.error && result.error !== 'other') return ERROR_LABELS[result.error];
  if (result.exitCode) return t('Exit {code}', { code: result.exitCode });
  return failed ? ERROR_LABELS.other : null;
}
