import type { RequestRecord, SharedRecord, Usage } from '@burnwhy/contract';
import fc from 'fast-check';
import { LIST_PRICES, type Recorded } from './charged';
import { aRequest, aSession, START } from './records';

// A simulated agent, which can do the same work again under other settings. It shares no code
// with the savings, so what it bills is the truth that they are checked against.

export interface Task {
  pauseMinutes: number;
  tool: string;
  resultTokens: number;
}

export interface Workload {
  agent: string;
  repo: string;
  model: string;
  longCache: boolean;
  instructionTokens: number;
  tasks: Task[];
  /** The tasks before which it compacts. */
  compactBefore?: number[];
}

const HARNESS = 15_000;
const OUTPUT = 400;
const CHARS_PER_TOKEN = 3;

export function aWorkload(fields: Partial<Workload> = {}): Workload {
  const usual = { agent: 'able', repo: 'host/acme/web', model: 'claude-sonnet-4-6' };
  return { ...usual, longCache: false, instructionTokens: 0, tasks: tasks(10), ...fields };
}

export function tasks(count: number, fields: Partial<Task> = {}): Task[] {
  const task = { pauseMinutes: 1, tool: 'Bash', resultTokens: 500, ...fields };
  return Array.from({ length: count }, () => task);
}

/** One prompt, one request and one tool call for each task. */
export function simulate(work: Workload): Recorded & { usd: number } {
  const { agent, repo, model, longCache, instructionTokens } = work;
  const records: SharedRecord[] = [];
  const billed: RequestRecord[] = [];
  let at = START;
  const next = () => ({ key: `record-${records.length}`, at, seq: records.length });
  const request = (cacheRead: number, size: number, output: number) => {
    const cacheWrite = size - cacheRead;
    const usage: Partial<Usage> = { cacheRead, cacheWrite, output };
    if (longCache) usage.cacheWrite1h = cacheWrite;
    billed.push(aRequest(usage, { ...next(), model }));
    records.push(billed.at(-1)!);
  };

  const chars = instructionTokens * CHARS_PER_TOKEN;
  const sizes = { alwaysOnChars: chars, repoAlwaysOnChars: chars };
  records.push({ ...next(), kind: 'instructions', modifiedAt: START, files: [], ...sizes });
  const startup = HARNESS + instructionTokens;
  let [kept, added] = [0, startup];
  for (const [index, { pauseMinutes, tool, resultTokens }] of work.tasks.entries()) {
    at += pauseMinutes * 60_000;
    records.push({ ...next(), kind: 'prompt', origin: 'human', chars: 0 });
    let cached = pauseMinutes <= (longCache ? 60 : 5) ? kept : 0;
    if (work.compactBefore?.includes(index)) {
      request(cached, kept, 5000);
      [cached, kept] = [startup, startup + 20_000];
    }
    request(cached, kept + added, OUTPUT);
    [kept, added] = [kept + added, OUTPUT + resultTokens];

    const call = { call: `call-no-${index}`, fingerprint: `input-no-${index}` };
    const category = tool === 'Bash' ? 'shell' : 'mcp';
    const { key } = billed.at(-1)!;
    records.push({ ...next(), ...call, kind: 'tool-call', request: key, tool, category, chars: 9 });
    records.push({
      ...next(),
      ...call,
      kind: 'tool-result',
      chars: resultTokens * CHARS_PER_TOKEN,
    });
  }
  const usd = billed.reduce((sum, one) => sum + LIST_PRICES.price(one)!.usd, 0);
  return { session: aSession({ agent, repo }), records, billed, usd };
}

/** Where a context would pass 150,000 tokens, with 60,000 or more to summarise. */
export function compactionPoints({ instructionTokens, tasks: all }: Workload): number[] {
  const points: number[] = [];
  let [history, added] = [0, 0];
  for (const [index, { resultTokens }] of all.entries()) {
    if (HARNESS + instructionTokens + history + added > 150_000 && history >= 60_000) {
      points.push(index);
      history = 20_000;
    }
    [history, added] = [history + added, OUTPUT + resultTokens];
  }
  return points;
}

const anyTask = fc.record({
  pauseMinutes: fc.constantFrom(1, 1, 1, 4, 6, 45, 90),
  tool: fc.constantFrom('Bash', 'mcp__browser', 'mcp__db'),
  resultTokens: fc.oneof(
    fc.integer({ min: 300, max: 2500 }),
    fc.integer({ min: 300, max: 30_000 }),
  ),
});

export const anyWorkload = fc.record({
  agent: fc.constantFrom('able', 'able', 'bare'),
  repo: fc.constantFrom('host/acme/web', 'host/acme/api'),
  model: fc.constantFrom('claude-sonnet-4-6', 'claude-opus-4-6', 'claude-opus-5'),
  longCache: fc.boolean(),
  instructionTokens: fc.nat(20_000),
  tasks: fc.array(anyTask, { minLength: 2, maxLength: 50, size: 'max' }),
});
