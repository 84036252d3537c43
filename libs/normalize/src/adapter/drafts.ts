import type {
  CallDetail,
  CommonFields,
  NormalizedRecord,
  NormalizedUsage,
  PromptDetail,
  ResultDetail,
} from '../schemas/record';
import type { Entry } from './adapter';

/** What all records of one entry have in common. */
export type EntryFields = Pick<
  CommonFields,
  | 'agent'
  | 'sessionId'
  | 'sessionQualifier'
  | 'threadId'
  | 'forkedFrom'
  | 'parentUuid'
  | 'entryType'
  | 'timestamp'
  | 'cwd'
  | 'gitBranch'
  | 'gitRemote'
  | 'clientVersion'
  | 'raw'
>;

type OwnFields<Record> = {
  [
    Field in keyof Record as Field extends keyof CommonFields
      ? CommonFields[Field] extends Record[Field]
        ? never
        : Field
      : Field
  ]: Record[Field];
};

/** A record that spells out only what its kind demands, and whatever else it knows. */
export type Draft<Record = NormalizedRecord> = Record extends NormalizedRecord
  ? OwnFields<Record> & Partial<CommonFields>
  : never;

const ROLES: Partial<Record<NormalizedRecord['kind'], CommonFields['role']>> = {
  prompt: 'user',
  reply: 'assistant',
  thinking: 'assistant',
  'tool-call': 'assistant',
  'tool-result': 'tool',
  request: 'assistant',
  compaction: 'system',
  'api-error': 'system',
  'turn-end': 'system',
  spawn: 'system',
};

export function completeDraft(draft: Draft, uuid: string, entry: EntryFields): NormalizedRecord {
  const common: CommonFields = {
    agent: entry.agent,
    sessionId: entry.sessionId,
    sessionQualifier: entry.sessionQualifier,
    threadId: entry.threadId,
    forkedFrom: entry.forkedFrom,
    uuid,
    parentUuid: entry.parentUuid,
    entryType: entry.entryType,
    role: ROLES[draft.kind] ?? null,
    timestamp: entry.timestamp,
    toolName: null,
    toolUseId: null,
    isError: null,
    model: null,
    requestId: null,
    usage: null,
    cwd: entry.cwd,
    gitBranch: entry.gitBranch,
    gitRemote: entry.gitRemote,
    clientVersion: entry.clientVersion,
    files: [],
    text: null,
    raw: entry.raw,
  };
  return Object.assign(common, draft);
}

export function entryTypeOf(type?: string | null, subtype?: string | null): string {
  const main = type ?? 'untyped';
  return main && subtype ? `${main}.${subtype}` : main || (subtype ?? '');
}

export const BOOKKEEPING: Draft = { kind: 'bookkeeping' };
export const UNRECOGNISED: Draft = { kind: 'unknown', reason: 'unrecognised' };

/** An entry's records, of which there is at least one. A draft's own `uuid` is kept. */
export function completeDrafts(
  drafts: readonly Draft[],
  uuid: string,
  entry: EntryFields,
): NormalizedRecord[] {
  return (drafts.length > 0 ? drafts : [BOOKKEEPING]).map((draft, index) =>
    completeDraft(draft, index === 0 ? uuid : `${uuid}/${index}`, entry),
  );
}

/** For an entry that is not a JSON object at all. */
export function unreadableDraft({ fault }: Entry): Draft {
  return { kind: 'unknown', reason: fault ?? 'unrecognised' };
}

export function promptDraft(
  origin: PromptDetail['origin'],
  text: string,
  { images = 0, skill = null }: Partial<Pick<PromptDetail, 'images' | 'skill'>> = {},
): Draft {
  const isSearchable = origin !== 'injected' && origin !== 'instructions';
  return {
    kind: 'prompt',
    text: isSearchable ? text : null,
    prompt: { origin, chars: text.length, images, skill },
  };
}

export const EMPTY_CALL: CallDetail = {
  category: 'other',
  input: '',
  commands: [],
  directory: null,
  server: null,
  skill: null,
  subagent: null,
};

export const EMPTY_RESULT: ResultDetail = {
  chars: null,
  images: 0,
  truncated: false,
  exitCode: null,
  failure: null,
  durationMs: null,
};

export const EMPTY_USAGE: NormalizedUsage = {
  input: null,
  output: null,
  cacheRead: null,
  cacheWrite: null,
  cacheWrite1h: null,
  reasoning: null,
  context: null,
  contextWindow: null,
  webSearches: null,
  scope: 'request',
  purpose: 'conversation',
  estimated: false,
  channel: null,
  provider: null,
  speed: null,
  serviceTier: null,
  region: null,
  effort: null,
};
