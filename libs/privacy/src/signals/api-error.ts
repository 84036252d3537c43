import type { ApiErrorClass } from '@burnwhy/contract';

const MAX_SCANNED_CHARS = 4000;

/** These outrank the status: a spent quota comes as 429, and an overlong prompt as 400. */
const PRECISE_WORDS: [ApiErrorClass, RegExp][] = [
  [
    'context-length',
    /prompt is too long|input is too long|context[ _-]?(?:length|window|limit)|request[ _]too[ _]large/i,
  ],
  [
    'quota',
    /quota|(?<!not your )usage[ _]?limit|(?:hit|reached) your [\w -]{0,20}limit|(?:hour|weekly|session|spend(?:ing)?) limit|credit balance|billing|out of (?:extra usage|credits)/i,
  ],
  ['overloaded', /overloaded|at capacity|high (?:demand|load)/i],
];

const STATUSES = new Map<number, ApiErrorClass>([
  [401, 'auth'],
  [402, 'quota'],
  [403, 'auth'],
  [408, 'connection'],
  [413, 'context-length'],
  [429, 'rate-limit'],
  [529, 'overloaded'],
]);

const LOOSE_WORDS: [ApiErrorClass, RegExp][] = [
  ['rate-limit', /rate[ _-]?limit|too many requests|throttl/i],
  [
    'auth',
    /authenticat|unauthori[sz]ed|forbidden|api[ _-]?key|\/login|not logged in|(?:access|refresh|oauth) token/i,
  ],
  [
    'connection',
    /connect|network|timed? ?out|socket|fetch failed|ECONN|ENOTFOUND|EAI_AGAIN|certificate/i,
  ],
  ['server', /server[ _]?error|bad gateway|service unavailable/i],
];

const STATUS_IN_TEXT = /\b(?:error|status|http)[: ]{1,3}([45]\d\d)\b/i;

export function apiErrorClass(status: number | null, text: string | null): ApiErrorClass {
  const message = text?.slice(0, MAX_SCANNED_CHARS) ?? '';
  const byWords = (classes: [ApiErrorClass, RegExp][]): ApiErrorClass | undefined =>
    classes.find(([, words]) => words.test(message))?.[0];
  const code = status ?? Number(STATUS_IN_TEXT.exec(message)?.[1] ?? 0);
  const byStatus = STATUSES.get(code) ?? (code >= 500 ? 'server' : undefined);
  return byWords(PRECISE_WORDS) ?? byStatus ?? byWords(LOOSE_WORDS) ?? 'other';
}
