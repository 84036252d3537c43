import type { ErrorClass } from '@burnwhy/contract';
import type { NormalizedOf } from '@burnwhy/normalize/schemas';
import type { CallTraits } from '../source/state';
import { endsOf } from './stable-output';

/** A cause is stated first or last. In between, the same words are more often a test's own. */
const CAUSE_CHARS = 500;
const VERDICT_CHARS = 8000;

const CAUSES: [ErrorClass, RegExp][] = [
  ['unread-file', /has not been read yet|modified since (?:it was last )?read/i],
  [
    'edit-mismatch',
    /string to replace not found|matches of the string to replace|failed to find (?:expected lines|context)|patch does not apply|hunk #\d{1,4} failed/i,
  ],
  [
    'sandbox',
    /sandbox(?:ed)? (?:denied|error|violation|restrict)|(?:by|in) the sandbox|^bwrap: |^sandbox-exec: /im,
  ],
  [
    'denied',
    /permission denied|operation not permitted|access is denied|read-only file system|\bE(?:ACCES|PERM)\b/i,
  ],
  [
    'timeout',
    /(?:command|operation|request|connection|call) timed out|timed out after|\bETIMEDOUT\b/i,
  ],
  [
    'not-found',
    /no such file or directory|command not found|no matches found: |: not found$|(?:file|path|directory) (?:does not exist|not found)|cannot find (?:the )?(?:path|file)|is not recognized as|\bENOENT\b/im,
  ],
];

/** A line such as `cat: x: No such file or directory`: something failed before the search ran. */
const COMPLAINT =
  /^[\w()/-]{1,30}(?::cd)?(?::\d{1,5})?: .{0,400}(?:no such file|not found|denied|not permitted|no matches found)/im;

/** What shells and `timeout` mean by these statuses. */
const EXIT_CODES = new Map<number | null, ErrorClass>([
  [124, 'timeout'],
  [126, 'denied'],
  [127, 'not-found'],
  [130, 'interrupted'],
]);

/** The verdicts of test runners, compilers and linters, in the forms that they print them. */
const FAILED_CHECK = new RegExp(
  [
    String.raw`\b[1-9]\d{0,5} (?:(?:tests?|specs?|examples?) )?(?:failed|failing|failures?)\b(?! (?!in |out of )[a-z])`,
    String.raw`^[ \t]{0,8}(?:--- )?FAIL(?:ED|URES?)?\b`,
    String.raw`^(?:not ok \d|[#ℹ] fail [1-9]| ?[1-9]\d{0,5} fail$)`,
    String.raw`\b(?:Failures|Failed|Errors): {1,6}[1-9]`,
    String.raw`\b(?:BUILD|TEST|Build|test result:) (?:FAILED|FAILURE|failed)\b`,
    String.raw`\b(?:Found |generated |problems? \(|=== )[1-9]\d{0,5} errors?\b`,
    String.raw`\b[1-9]\d{0,5} errors? (?:in \d|generated)`,
    String.raw`\berror(?: [A-Z]{2,3}\d{3,5}|\[E\d{4}\]):`,
    String.raw`:\d{1,6}: (?:fatal )?error: `,
    String.raw`^(?:error: could not compile|error during build|Failed to compile|npm (?:ERR!|error) |make(?:\[\d{1,3}\])?: \*\*\* )`,
    String.raw`^(?:vet: )?[\w./-]{1,200}\.go:\d{1,6}:\d{1,4}: |^panic: |^\*\* \((?:Mix|CompileError)\)`,
    String.raw`\bELIFECYCLE\b`,
  ].join('|'),
  'm',
);

/** Why a call did not succeed; undefined when it did. The harness's own word comes first. */
export function errorClass(
  { result, isError, text }: NormalizedOf<'tool-result'>,
  traits: CallTraits,
): ErrorClass | undefined {
  if (result.failure !== null) return result.failure;
  if (isError !== true && (result.exitCode ?? 0) === 0) return undefined;

  const byStatus = EXIT_CODES.get(result.exitCode);
  if (byStatus) return byStatus;
  const ends = endsOf(text ?? '', CAUSE_CHARS);
  if (traits.matches && result.exitCode === 1 && !COMPLAINT.test(ends)) return 'no-match';
  // A failing test may well print "no such file", but the call itself found what it needed.
  if (reportsFailedCheck(text, traits)) return 'other';
  return CAUSES.find(([, words]) => words.test(ends))?.[0] ?? 'other';
}

/** Only the output of tests and builds is believed: a file that is read may say anything. */
export function reportsFailedCheck(text: string | null, traits: CallTraits): boolean {
  return traits.checks && text !== null && FAILED_CHECK.test(endsOf(text, VERDICT_CHARS));
}
