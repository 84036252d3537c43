import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import { asked, flagsOf } from '../testing/analyse';

const snapshot = (chars: number | null, truncated?: true): PlannedCall => ({
  tool: 'mcp__browser__snapshot',
  category: 'mcp',
  result: { chars, truncated },
});
const carried = (call: PlannedCall, requests = 10) => asked().respond(call).requests(requests);
const huge = snapshot(60_000);
const shell = (fields: PlannedCall): PlannedCall => ({ ...huge, category: 'shell', ...fields });

describe('context-bloat', () => {
  it('is a large result carried for ten requests, and costs what carrying it did', () => {
    expect(flagsOf(carried(huge, 4).prompt().requests(6))).toMatchObject([
      {
        kind: 'context-bloat',
        subject: 'mcp__browser__snapshot',
        from: '2026-11-16T09:00:03.000Z',
        to: '2026-11-16T09:00:04.000Z',
        // 30,000 tokens, written once at $12 a million and read nine times at $1.
        usd: expect.closeTo(0.36 + 0.27, 9),
        evidence: { chars: 60_000, requests: 10 },
      },
    ]);
  });

  it.each<[string, PlannedCall]>([
    ['a result just over the limit', snapshot(32_002)],
    ['a smaller one that was cut short', snapshot(16_002, true)],
    ['a file that was cut short', { ...snapshot(20_000, true), category: 'read' }],
    ['a search', shell({ commands: [{ program: 'rg' }, { program: 'head' }] })],
  ])('is %s', (_, call) => {
    expect(flagsOf(carried(call))).toMatchObject([{ kind: 'context-bloat' }]);
  });

  it.each<[string, Conversation]>([
    ['a result at the limit', carried(snapshot(32_000))],
    ['a cut result at its limit', carried(snapshot(16_000, true))],
    ['a result of unknown size', carried(snapshot(null))],
    ['a whole file', carried({ ...huge, category: 'read' })],
    ['a file read in the shell', carried(shell({ files: [{ fingerprint: 'f', access: 'read' }] }))],
    ['a whole diff', carried(shell({ commands: [{ program: 'git', subcommand: 'diff' }] }))],
    ['a result carried nine times', carried(huge, 9)],
    ['a result soon compacted away', carried(huge, 9).compact().requests(20)],
    ['the result of an inherited call', asked().respond(huge).fork().requests(20)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
