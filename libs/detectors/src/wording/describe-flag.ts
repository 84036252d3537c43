import {
  type ApiErrorClass,
  type Flag,
  FLAG_KINDS,
  type FlagKind,
  sentences,
} from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

export interface FlagDescription {
  title: string;
  /** What happened, with its figures. */
  summary: string;
  /** What to do about it. */
  advice: string;
}

type Facts = Pick<Flag, 'subject' | 'evidence'>;
type Wording = Omit<FlagDescription, 'title'>;

function progressOf({ unanswered, converging }: Facts['evidence']): string {
  if (unanswered) return t('No results were recorded, so it is unknown whether it got anywhere.');
  return converging
    ? t('The results still change: it may be converging.')
    : t('The results show no progress: it looks stuck.');
}

function cacheThrash({ subject, evidence: { misses = 0, tokens = 0 } }: Facts): Wording {
  if (subject === 'idle')
    return {
      summary: t(
        '{misses, plural, one {# request} other {# requests}} missed the cache after a pause, and paid the full price for {tokens, plural, one {# token} other {# tokens}} sent before.',
        { misses, tokens },
      ),
      advice: t(
        'Compact or start a new session before a break, or lengthen the cache lifetime if the agent allows it.',
      ),
    };
  if (subject === 'model-switch')
    return {
      summary: t(
        '{misses, plural, one {# request} other {# requests}} missed the cache after a change of model, and paid the full price for {tokens, plural, one {# token} other {# tokens}} sent before.',
        { misses, tokens },
      ),
      advice: t(
        'Each model has its own cache. Change model in a new session, or just after compacting.',
      ),
    };
  return {
    summary: t(
      '{misses, plural, one {# request} other {# requests}} missed the cache, and paid the full price for {tokens, plural, one {# token} other {# tokens}} sent before.',
      { misses, tokens },
    ),
    advice: t(
      'Look for what changes the start of the context mid-session: tools, MCP servers, instruction files or a gateway.',
    ),
  };
}

const API_FAILURES: Record<ApiErrorClass, () => { what: string; advice: string }> = {
  'rate-limit': () => ({
    what: t('a rate limit'),
    advice: t('Run fewer agents at once, or raise the limit.'),
  }),
  quota: () => ({
    what: t('a spent quota'),
    advice: t('Raise the quota, or wait for it to reset.'),
  }),
  overloaded: () => ({
    what: t('an overloaded provider'),
    advice: t('Try again later, or on another model.'),
  }),
  auth: () => ({
    what: t('rejected credentials'),
    advice: t('Sign in again, or replace the API key.'),
  }),
  'context-length': () => ({
    what: t('a context too long for the model'),
    advice: t('Compact earlier, or start a new session for each task.'),
  }),
  connection: () => ({
    what: t('a lost connection'),
    advice: t('Check the network and any proxy.'),
  }),
  server: () => ({
    what: t('a fault at the provider'),
    advice: t("Check the provider's status page."),
  }),
  other: () => ({ what: t('an API error'), advice: t('Read the message in the transcript.') }),
};

function aside(subject: string | null): string {
  return subject === null ? '' : t(' ({subject})', { subject });
}

const WORDING: Record<FlagKind, (facts: Facts) => Wording> = {
  loop: ({ subject, evidence, evidence: { repeats = 0, calls = 1, converging } }) => ({
    summary: sentences(
      t(
        'The agent made the same {calls, plural, one {call} other {# calls}}{aside} {repeats, plural, one {# time} other {# times}}.',
        { calls, aside: aside(subject), repeats },
      ),
      progressOf(evidence),
    ),
    advice: converging
      ? t(
          'Check that each pass gets closer. If so, ask for more changes in a pass; if not, step in.',
        )
      : t('Interrupt it when it repeats itself, and say what to try instead.'),
  }),
  polling: ({ subject, evidence: { polls = 0, requests = 0 } }) => ({
    summary: t(
      'The agent checked on a process{aside} {polls, plural, one {# time} other {# times}}, seconds apart, and spent {requests, plural, one {# request} other {# requests}} to learn nothing.',
      { aside: aside(subject), polls, requests },
    ),
    advice: t('Tell it, in the instruction file, to wait for slow commands with one long timeout.'),
  }),
  'error-streak': ({ subject, evidence: { failures = 0, requests = 0 } }) => ({
    summary: t(
      '{failures, plural, one {# call} other {# calls}}{aside} failed in a row, over {requests, plural, one {# request} other {# requests}}.',
      { failures, aside: aside(subject), requests },
    ),
    advice: t('Fix the cause once, or put the way that works in the instruction file.'),
  }),
  'thrashing-command': ({ subject, evidence: { failures = 0, requests = 0 } }) => ({
    summary: t(
      'The same command{aside} failed {failures, plural, one {# time} other {# times}} in {requests, plural, one {# request} other {# requests}}.',
      { aside: aside(subject), failures, requests },
    ),
    advice: t('After a second failure, have the agent explain the error before it tries again.'),
  }),
  'file-churn': ({ subject, evidence: { edits = 0, retries = 0 } }) => ({
    summary: t(
      '{file} was edited {edits, plural, one {# time} other {# times}}{retries, plural, =0 {} other {, # of them after a failure}}.',
      { file: subject ?? t('One file'), edits, retries },
    ),
    advice: t(
      "Ask for a plan before the next edit, and write down the file's rules for next time.",
    ),
  }),
  'context-bloat': ({ subject, evidence: { chars = 0, requests = 0 } }) => ({
    summary: t(
      'One result{aside} added {chars, plural, one {# character} other {# characters}} to the context{requests, plural, =0 {} one {, and # request carried it} other {, and # requests carried it}}.',
      { aside: aside(subject), chars, requests },
    ),
    advice: t('Ask for less: filter the output, read a range, or hand it to a subagent.'),
  }),
  'token-spike': ({ subject, evidence: { before = 0, after = 0 } }) => ({
    summary:
      subject === null
        ? t(
            'The context grew from {before, number} to {after, plural, one {# token} other {# tokens}} in one request.',
            { before, after },
          )
        : t(
            'The context grew from {before, number} to {after, plural, one {# token} other {# tokens}} in one request; the largest result came from {subject}.',
            { before, after, subject },
          ),
    advice: t('Take in less at once, or let a subagent read it all and report back.'),
  }),
  'cache-thrash': cacheThrash,
  'oversized-prompt': ({ evidence: { chars = 0 } }) => ({
    summary: t(
      'One prompt had {chars, plural, one {# character} other {# characters}}, and every later request carried it.',
      { chars },
    ),
    advice: t('Save long text to a file and name it, so that the agent reads only what it needs.'),
  }),
  'instruction-bloat': ({ subject, evidence: { chars = 0 } }) => ({
    summary:
      subject === null
        ? t(
            'Instruction files put {chars, plural, one {# character} other {# characters}} into every request.',
            { chars },
          )
        : t(
            'Instruction files put {chars, plural, one {# character} other {# characters}} into every request; the largest is {subject}.',
            { chars, subject },
          ),
    advice: t(
      'Run "burnwhy audit context", and move reference material into skills or files read on demand.',
    ),
  }),
  'intent-drift': ({ subject, evidence: { edits = 0, files = 0 } }) => ({
    summary:
      subject === null
        ? t(
            'The last {edits, plural, one {# edit} other {# edits}} went to {files, plural, one {# file} other {# files}} away from what the prompt named.',
            { edits, files },
          )
        : t(
            'The last {edits, plural, one {# edit} other {# edits}} went to {files, plural, one {# file} other {# files}} away from what the prompt named, starting with {subject}.',
            { edits, files, subject },
          ),
    advice: t('Check that those changes were wanted. Say in the prompt what must be left alone.'),
  }),
  'low-signal': ({ evidence: { tokens = 0 } }) => ({
    summary: t(
      'The session went through about {tokens, plural, one {# token} other {# tokens}} of text, and edited nothing.',
      { tokens },
    ),
    advice: t('Say where to look, and what the result should be.'),
  }),
  refusal: ({ evidence: { refusals = 0 } }) => ({
    summary: t(
      'The model declined to answer {refusals, plural, one {# request} other {# requests}}.',
      { refusals },
    ),
    advice: t('Rewind or start a new session: what set it off is still in the context.'),
  }),
  'stalled-call': ({ subject, evidence: { calls = 0 } }) => ({
    summary: t(
      '{calls, plural, one {# call} other {# calls}}{aside} never returned, and the session moved on.',
      { calls, aside: aside(subject) },
    ),
    advice: t('Check whether it took effect, and give slow tools a timeout.'),
  }),
  'api-error': ({ subject, evidence: { errors = 0, retried = 0 } }) => {
    const known = Object.entries(API_FAILURES).find(([error]) => error === subject);
    const { what, advice } = (known?.[1] ?? API_FAILURES.other)();
    return {
      summary: t(
        '{errors, plural, one {# request} other {# requests}} failed because of {what}{retried, plural, =0 {} other {; the agent retried #}}.',
        { errors, what, retried },
      ),
      advice,
    };
  },
  custom: ({ subject, evidence: { matches = 0 } }) => ({
    summary:
      subject === null
        ? t('The rule matched {matches, plural, one {# time} other {# times}}.', { matches })
        : t('The rule "{subject}" matched {matches, plural, one {# time} other {# times}}.', {
            subject,
            matches,
          }),
    advice: t('Read those turns in the transcript to see what matched.'),
  }),
};

/** The one source of a flag's wording. */
export function describeFlag(flag: Pick<Flag, 'kind'> & Facts): FlagDescription {
  return { title: FLAG_KINDS[flag.kind].title, ...WORDING[flag.kind](flag) };
}
