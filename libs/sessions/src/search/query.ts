import { type Day, daySchema, flagKindSchema, listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';

const MESSAGE_KINDS = ['prompt', 'reply', 'thinking', 'call', 'result'] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

const LISTS = [
  'tool',
  'kind',
  'agent',
  'model',
  'repo',
  'branch',
  'path',
  'cmd',
  'server',
  'flag',
  'tag',
] as const;
export type ListFilter = (typeof LISTS)[number];

const FILTER_NAMES = [...LISTS, 'is', 'before', 'after'] as const;
type FilterName = (typeof FILTER_NAMES)[number];

/** A search as data. Every part must hold; of one filter's values, any may. Case never counts. */
export interface Query {
  /** Words and phrases, all of which one message must contain. */
  terms: string[];
  /** In lower case. An empty list admits everything. */
  filters: Record<ListFilter, string[]>;
  errorsOnly: boolean;
  /** Inclusive days. */
  after: Day | null;
  before: Day | null;
}

/** The query cannot be understood. Its message is for the person who typed it. */
export class QueryError extends Error {}

const MAX_LENGTH = 1000;

const CHOICES: Partial<Record<FilterName, readonly string[]>> = {
  kind: MESSAGE_KINDS,
  flag: flagKindSchema.options,
  is: ['error'],
};

// Any other word with a colon, such as `std::vector` or a URL, is a word.
const TOKEN = new RegExp(
  String.raw`(?:(?<name>${FILTER_NAMES.join('|')}):(?!:))?(?:"(?<phrase>(?:\\"(?=.*")|[^"])*)(?<close>"?)|(?<word>\S*))`,
  'gis',
);

function addFilter(query: Query, name: FilterName, given: string): void {
  const value = given.toLowerCase();
  if (value === '') {
    throw new QueryError(
      t('{name}: needs a value. To look for the word itself, put it in quotes.', { name }),
    );
  }
  const choices = CHOICES[name];
  if (choices && !choices.includes(value)) {
    throw new QueryError(
      t('{name}:{given} is not known. {name}: takes {choices}.', {
        name,
        given,
        choices: listed(choices),
      }),
    );
  }
  if (name === 'is') {
    query.errorsOnly = true;
  } else if (name === 'before' || name === 'after') {
    const day = daySchema.safeParse(value);
    if (!day.success) {
      const fault = day.error.issues[0]?.message ?? '';
      throw new QueryError(t('{name}:{given} {fault}.', { name, given, fault }));
    }
    // Of several, any may hold, so the one that admits most counts.
    const days = [query[name] ?? day.data, day.data].sort();
    query[name] = days[name === 'after' ? 0 : 1] ?? null;
  } else {
    query.filters[name].push(value);
  }
}

/** Admits everything. */
export function emptyQuery(): Query {
  const lists = LISTS.map((name): [ListFilter, string[]] => [name, []]);
  const filters = Object.fromEntries(lists) as Query['filters'];
  return { terms: [], filters, errorsOnly: false, after: null, before: null };
}

export function parseQuery(text: string): Query {
  if (text.length > MAX_LENGTH)
    throw new QueryError(t('A query is at most {max} characters.', { max: MAX_LENGTH }));
  if (/[\0\p{Cs}]/u.test(text))
    throw new QueryError(t('A query must not hold NUL or lone surrogates.'));
  const query = emptyQuery();
  let isEmpty = true;
  for (const { groups } of text.matchAll(TOKEN)) {
    const { name, phrase, close, word = '' }: Partial<Record<string, string>> = groups ?? {};
    if (close === '') throw new QueryError(t('A quote is opened and never closed.'));
    const value = (phrase?.replaceAll('\\"', '"') ?? word).trim();
    if (name) addFilter(query, name.toLowerCase() as FilterName, value);
    else if (value !== '') query.terms.push(value);
    isEmpty &&= value === '';
  }

  if (isEmpty) throw new QueryError(t('There is nothing to look for. Give a word or a filter.'));
  if (query.after && query.before && query.after > query.before) {
    throw new QueryError(
      t('before:{before} is earlier than after:{after}.', {
        before: query.before,
        after: query.after,
      }),
    );
  }
  return query;
}
