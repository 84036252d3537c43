import type { CallEvent, ErrorClass } from '@burnwhy/contract';
import { oneLine } from '@burnwhy/sessions';

const SUBJECT_CHARS = 240;

/** The arguments that say most about a call, the most telling first. */
const TELLING = [
  'pattern',
  'query',
  'search_term',
  'url',
  'description',
  'skill',
  'prompt',
  'task',
];

/** Only the start of an input is fetched, so it cannot be parsed as a whole. */
function argumentIn(input: string, name: string): string | undefined {
  const value = new RegExp(String.raw`"${name}":\s*"((?:[^"\\]|\\.)+)`).exec(input)?.[1];
  return value?.replace(/\\(.)/g, (_, escaped: string) =>
    'nrt'.includes(escaped) ? ' ' : escaped,
  );
}

/** What a call was about, on one line: from its input's start where there is text. */
export function subjectOf({ commands, files, category }: CallEvent, input = ''): string {
  const paths = files.flatMap(({ path }) => path ?? []).join(', ');
  if (commands) return oneLine(input, SUBJECT_CHARS) || commands.join(', ');
  if (paths && (category === 'read' || category === 'edit')) return oneLine(paths, SUBJECT_CHARS);
  const telling = TELLING.map((name) => argumentIn(input, name)).find(Boolean);
  return oneLine(telling ?? (paths || (input === '{}' ? '' : input)), SUBJECT_CHARS);
}

const ERROR_LABELS: Record<ErrorClass, string> = {
  refused: 'Refused',
  interrupted: 'Interrupted',
  cancelled: 'Cancelled',
  denied: 'Denied',
  sandbox: 'Sandboxed',
  'no-match': 'No match',
  'not-found': 'Not found',
  'unread-file': 'File not read',
  'edit-mismatch': 'Edit did not match',
  timeout: 'Timed out',
  other: 'Failed',
};

/** How a call ended, unless it ended well. */
export function outcomeOf({ result, failed }: CallEvent): string | null {
  if (!result) return 'No result';
  if (result.error && result.error !== 'other') return ERROR_LABELS[result.error];
  if (result.exitCode) return `Exit ${result.exitCode}`;
  return failed ? ERROR_LABELS.other : null;
}
