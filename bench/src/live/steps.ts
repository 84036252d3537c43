import type { SharedRecord } from '@burnwhy/contract';

const STEPS_A_TURN = 10;
const FIRST_CONTEXT = 15_000;
const TOKENS_A_STEP = 500;

const TOOLS = [
  { tool: 'Bash', category: 'shell' },
  { tool: 'Read', category: 'read' },
  { tool: 'Edit', category: 'edit' },
  { tool: 'Grep', category: 'search' },
] as const;

export const keyOf = (...parts: (string | number)[]): string => parts.join('-').padEnd(22, '_');

/** One step of an agent's work: a request, a call and its result, and now and then a prompt. */
export function recordsOfStep(device: number, step: number, at: number): SharedRecord[] {
  const key = (name: string): string => keyOf(name, device, step);
  const place = (index: number): { at: number; seq: number } => ({ at, seq: 4 * step + index });
  const call = key('call');
  const records: SharedRecord[] = [
    { ...place(0), kind: 'prompt', key: key('prompt'), origin: 'human', chars: 200 },
    {
      ...place(1),
      kind: 'request',
      key: key('request'),
      model: 'claude-sonnet-4-6',
      usage: {
        scope: 'request',
        input: 3,
        output: 150,
        cacheRead: FIRST_CONTEXT + step * TOKENS_A_STEP,
        cacheWrite: TOKENS_A_STEP,
      },
    },
    {
      ...place(2),
      ...(TOOLS[step % TOOLS.length] ?? TOOLS[0]),
      kind: 'tool-call',
      key: call,
      call,
      request: key('request'),
      chars: 120,
      fingerprint: key('in'),
    },
    {
      ...place(3),
      kind: 'tool-result',
      key: key('result'),
      call,
      chars: 850,
      fingerprint: key('out'),
    },
  ];
  return step % STEPS_A_TURN === 0 ? records : records.slice(1);
}
