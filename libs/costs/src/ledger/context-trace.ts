import type { RecordOf, RequestRecord } from '@burnwhy/contract';
import { type Arrival, opensTurn, type Thread } from '../threads/thread';
import { contextTokens } from '../usage';
import { type Cause, cause } from './causes';

// The first half of the ledger: what each request's context was made of. It knows no prices, so
// the savings can replay the same trace at other rates.

export interface Segment {
  cause: Cause;
  tokens: number;
  /** The tool result that it holds. */
  result?: RecordOf<'tool-result'>;
}

/** How one request's context follows from that of the request before. */
export interface Frame {
  request: RequestRecord;
  billed: boolean;
  /** The tokens of the previous context that are still there, at the bottom of this one. */
  keptTokens: number;
  /** How many of them are startup. */
  keptStartup: number;
  /** The share that was kept, of startup and of everything above it. */
  keptShare: { startup: number; rest: number };
  /** What lies on top of them, bottom first. */
  added: Segment[];
}

export interface ContextTrace {
  frames: Frame[];
  /** Billed requests that tell nothing about the thread's context. */
  unframed: RequestRecord[];
}

/** Denser than nearly any text, so it bounds what a prompt or result can explain. */
export const MIN_CHARS_PER_TOKEN = 2;
const TOKENS_PER_IMAGE = 1600;

type Content = Exclude<Arrival, { kind: 'compaction' }>;
type Calls = ReadonlyMap<string, RecordOf<'tool-call'>>;

interface Stack {
  startup: number;
  /** All tokens, startup included. */
  size: number;
  /** Of the last request: it is in the next one's context. */
  output: number;
}

function sumTokens(segments: Segment[]): number {
  return segments.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The most that the content can amount to. */
function upperBound(content: Content, calls: Calls): Segment {
  const tokens =
    (content.chars ?? 0) / MIN_CHARS_PER_TOKEN + (content.images ?? 0) * TOKENS_PER_IMAGE;
  if (content.kind === 'tool-result') {
    return { cause: cause('tool', calls.get(content.call)?.tool), tokens, result: content };
  }
  return { cause: cause(content.origin === 'summary' ? 'summary' : 'prompts'), tokens };
}

/** A skill's result is a mere receipt: its text is injected straight after, and counts with it. */
function upperBounds(contents: Content[], calls: Calls): Segment[] {
  const bounds: Segment[] = [];
  for (const content of contents) {
    const bound = upperBound(content, calls);
    const last = bounds.at(-1);
    const followsSkill = last?.result && calls.get(last.result.call)?.category === 'skill';
    if (followsSkill && content.kind === 'prompt' && content.origin === 'injected') {
      last.tokens += bound.tokens;
    } else {
      bounds.push(bound);
    }
  }
  return bounds;
}

/** Shares tokens among contents by size, and returns them with the tokens that they leave over. */
function share(tokens: number, contents: Content[], calls: Calls): [Segment[], number] {
  const bounds = upperBounds(contents, calls);
  const most = sumTokens(bounds);
  if (most <= tokens) return [bounds, tokens - most];
  return [bounds.map((bound) => ({ ...bound, tokens: (bound.tokens * tokens) / most })), 0];
}

/** When a context is set up, what the harness injects is part of the set-up. */
function standsAlone(content: Content): boolean {
  return content.kind === 'tool-result' || content.origin === 'summary' || opensTurn(content);
}

function segmentsAdded(
  growth: number,
  stack: Stack,
  { contents, compacted }: { contents: Content[]; compacted: boolean },
  calls: Calls,
): Segment[] {
  if (stack.size === 0 || compacted) {
    const [segments, left] = share(growth, contents.filter(standsAlone), calls);
    return [{ cause: cause(stack.size === 0 ? 'startup' : 'summary'), tokens: left }, ...segments];
  }
  const replies = Math.min(growth, stack.output);
  const [segments, left] = share(growth - replies, contents, calls);
  return [
    { cause: cause('replies'), tokens: replies },
    ...segments,
    { cause: cause('unrecorded'), tokens: left },
  ];
}

export function traceContext({ steps, sideRequests }: Thread): ContextTrace {
  const calls = new Map(
    steps.flatMap(({ exchanges }) => exchanges.map(({ call }) => [call.call, call] as const)),
  );
  const trace: ContextTrace = { frames: [], unframed: [...sideRequests] };
  let stack: Stack = { startup: 0, size: 0, output: 0 };
  let pending = { contents: [] as Content[], compacted: false };

  for (const { request, billed, arrivals } of steps) {
    for (const arrival of arrivals) {
      if (arrival.kind === 'compaction') pending = { contents: [], compacted: true };
      else pending.contents.push(arrival);
    }
    if (!request) continue;
    const size = contextTokens(request.usage);
    if (size === 0) {
      if (billed) trace.unframed.push(request);
      continue;
    }

    // A context that shrinks loses what is above startup first.
    const keptTokens = Math.min(size, pending.compacted ? stack.startup : stack.size);
    const keptStartup = Math.min(size, stack.startup);
    const keptShare = {
      startup: keptStartup / stack.startup || 0,
      rest: (keptTokens - keptStartup) / (stack.size - stack.startup) || 0,
    };
    const added = segmentsAdded(size - keptTokens, stack, pending, calls);
    trace.frames.push({ request, billed, keptTokens, keptStartup, keptShare, added });

    const addedStartup = sumTokens(added.filter((segment) => segment.cause.kind === 'startup'));
    stack = { startup: keptStartup + addedStartup, size, output: request.usage.output ?? 0 };
    pending = { contents: [], compacted: false };
  }
  return trace;
}
