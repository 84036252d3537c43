import type { RecordOf, SharedRecord, Usage } from '@burnwhy/contract';
import type { NormalizedOf, NormalizedRecord, NormalizedUsage } from '@burnwhy/normalize/schemas';
import type { Device, Omission, TextRule, SharerOptions } from './options';
import {
  count,
  countOrNull,
  list,
  mark,
  optionalCount,
  optionalInteger,
  positiveCount,
} from './safe/bounds';
import { callKey, fingerprint, recordKey, requestKey } from './safe/digests';
import type { Mask } from './safe/mask';
import { branchName, chosenName, modelName, nativeId, OTHER, vendorName } from './safe/names';
import type { Places } from './safe/places';
import { apiErrorClass } from './signals/api-error';
import { callSignals, withoutSignals } from './signals/call';
import { matchedRules } from './signals/custom-rules';
import { errorClass, reportsFailedCheck } from './signals/failure';
import { mentionedPaths } from './signals/mentions';
import { stableOutput } from './signals/stable-output';
import type { RecentCalls } from './source/recent-calls';

// The allowlist for records: a field leaves only if it is written out in this file. Nothing of the
// input is spread or copied whole, and every string is a digest, a fixed word or a checked name.

export type ConversationRecord = Exclude<
  NormalizedRecord,
  { kind: 'bookkeeping' | 'unknown' | 'retraction' }
>;

interface RecordContext {
  at: number;
  seq: number;
  repo: string | undefined;
  device: Device;
  mask: Mask;
  places: Places;
  calls: RecentCalls;
  fileExists: SharerOptions['fileExists'];
  rules: readonly TextRule[];
  omits?: Omission;
}

type Base = Pick<SharedRecord, 'key' | 'thread' | 'at' | 'seq' | 'rules'>;
type Fields<Kind extends SharedRecord['kind']> = Kind extends unknown
  ? Omit<RecordOf<Kind>, keyof Base>
  : never;

export function shareRecord(record: ConversationRecord, context: RecordContext): SharedRecord {
  const base: Base = {
    key:
      record.kind === 'request'
        ? requestKey(record.agent, record.requestId)
        : recordKey(record.uuid),
    thread: threadName(record.threadId),
    at: context.at,
    seq: context.seq,
    rules: context.omits ? undefined : list(matchedRules(record, context.rules)),
  };
  return Object.assign(base, fieldsOf(record, context));
}

function fieldsOf(
  record: ConversationRecord,
  context: RecordContext,
): Fields<SharedRecord['kind']> {
  switch (record.kind) {
    case 'prompt':
      return promptFields(record, context);
    case 'reply':
    case 'thinking':
      return {
        kind: 'reply',
        chars: count(record.text?.length ?? 0),
        thinking: mark(record.kind === 'thinking'),
      };
    case 'tool-call':
      return callFields(record, context);
    case 'tool-result':
      return resultFields(record, context);
    case 'request':
      return {
        kind: 'request',
        model: modelName(record.model, context.mask),
        usage: usageFields(record.usage, context.mask),
        stopReason: vendorName(record.stopReason),
        repo: context.repo,
        branch: branchName(record.gitBranch, context.mask),
        clientVersion: vendorName(record.clientVersion),
      };
    case 'compaction':
      return {
        kind: 'compaction',
        trigger: record.trigger ?? undefined,
        tokensBefore: optionalCount(record.tokensBefore),
      };
    case 'api-error':
      return {
        kind: 'api-error',
        error: apiErrorClass(record.status, record.text),
        retried: mark(record.retried),
      };
    case 'turn-end':
      return {
        kind: 'turn-end',
        outcome: record.outcome,
        durationMs: optionalCount(record.durationMs),
      };
    case 'spawn':
      return {
        kind: 'spawn',
        child: nativeId(record.childThreadId),
        parentThread: threadName(record.parentThreadId),
        call: record.toolUseId === null ? undefined : callKey(record.toolUseId),
        subagent: chosenName(record.subagent, context.mask),
      };
  }
}

function promptFields(
  { prompt, text, cwd, parentUuid }: NormalizedOf<'prompt'>,
  { mask, places, omits }: RecordContext,
): Fields<'prompt'> {
  const directory = places.resolve(cwd, null);
  const isHuman = prompt.origin === 'human';
  const paths = isHuman && text !== null && !omits ? mentionedPaths(text) : [];
  return {
    kind: 'prompt',
    origin: prompt.origin,
    chars: count(prompt.chars),
    images: positiveCount(prompt.images),
    follows: isHuman && parentUuid !== null ? recordKey(parentUuid) : undefined,
    skill: chosenName(prompt.skill, mask),
    mentions: list([...new Set(paths.map((path) => places.fingerprint(path, directory)))]),
  };
}

function callFields(
  record: NormalizedOf<'tool-call'>,
  { repo, device, mask, places, calls, fileExists, omits }: RecordContext,
): Fields<'tool-call'> {
  const call = callKey(record.toolUseId);
  const { category, commands, files, traits } =
    omits === 'signals' ? withoutSignals(record) : callSignals(record, places, fileExists);
  calls.note(call, traits);
  // An MCP tool's name holds its server's, which a person chose.
  const tool = category === 'mcp' ? chosenName(record.toolName, mask) : vendorName(record.toolName);
  return {
    kind: 'tool-call',
    call,
    request: record.requestId === null ? undefined : requestKey(record.agent, record.requestId),
    tool: tool ?? OTHER,
    category,
    server: chosenName(record.call.server, mask),
    skill: chosenName(record.call.skill, mask),
    subagent: chosenName(record.call.subagent, mask),
    chars: count(record.call.input.length),
    fingerprint: omits
      ? call
      : fingerprint(device.key, 'input', `${record.toolName}\0${record.call.input}`),
    commands: list(commands),
    files: list(files)?.map(({ path, directory, access, isName }) => ({
      fingerprint: places.fingerprint(path, directory),
      path: isName ? places.pathInRepo(path, directory, repo) : undefined,
      access,
    })),
  };
}

function resultFields(
  record: NormalizedOf<'tool-result'>,
  { device, calls, omits }: RecordContext,
): Fields<'tool-result'> {
  const { result, text } = record;
  const call = callKey(record.toolUseId);
  const traits = calls.traitsOf(call);
  const error = errorClass(record, traits);
  return {
    kind: 'tool-result',
    call,
    chars: countOrNull(result.chars),
    images: positiveCount(result.images),
    truncated: mark(result.truncated),
    // Pictures are not seen here, so two results that have them are never known to be equal.
    fingerprint:
      text === null || result.images > 0 || omits
        ? undefined
        : fingerprint(device.key, 'output', stableOutput(text)),
    exitCode: optionalInteger(result.exitCode),
    error,
    failureInOutput: mark(error === undefined && reportsFailedCheck(text, traits)),
    durationMs: optionalCount(result.durationMs),
  };
}

function usageFields(usage: NormalizedUsage, mask: Mask): Usage {
  return {
    input: countOrNull(usage.input),
    output: countOrNull(usage.output),
    cacheRead: countOrNull(usage.cacheRead),
    cacheWrite: countOrNull(usage.cacheWrite),
    scope: usage.scope,
    purpose: usage.purpose === 'conversation' ? undefined : usage.purpose,
    estimated: mark(usage.estimated),
    cacheWrite1h: optionalCount(usage.cacheWrite1h),
    reasoning: optionalCount(usage.reasoning),
    context: optionalCount(usage.context),
    contextWindow: optionalCount(usage.contextWindow),
    webSearches: optionalCount(usage.webSearches),
    channel: usage.channel ?? undefined,
    provider: chosenName(usage.provider, mask),
    speed: vendorName(usage.speed),
    serviceTier: vendorName(usage.serviceTier),
    region: vendorName(usage.region),
    effort: vendorName(usage.effort),
  };
}

function threadName(threadId: string | null): string | undefined {
  return threadId === null ? undefined : nativeId(threadId);
}
