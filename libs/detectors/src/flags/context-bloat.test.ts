import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import { asked, flagsOf, kindsOf, PLAIN, times, withoutRequests } from '../testing/analyse';
import { snapshot, succeeds } from '../testing/calls';

const carried = (call: PlannedCall, requests = 20) => asked().respond(call).requests(requests);
const huge = snapshot(60_000);
const shell = (fields: PlannedCall): PlannedCall => ({ ...huge, category: 'shell', ...fields });

describe('context-bloat', () => {
  it('is a large result that stayed, and costs what carrying it did', () => {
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

  it.each<[string, PlannedCall, number]>([
    ['a result just over the limit', snapshot(16_002), 20],
    ['one twice the size', snapshot(32_000), 10],
    ['one that was cut short', snapshot(16_002, true), 10],
    ['a file that was cut short', { ...snapshot(16_002, true), category: 'read' }, 10],
    ['a search', shell({ commands: [{ program: 'rg' }, { program: 'head' }] }), 6],
  ])('is %s, once carried long enough', (_, call, requests) => {
    expect(kindsOf(carried(call, requests))).toEqual(['context-bloat']);
    expect(kindsOf(carried(call, requests - 1))).toEqual([]);
  });

  it('counts responses where the agent records no requests', () => {
    expect(flagsOf(withoutRequests(huge, ...times(6, succeeds)))).toMatchObject([
      { kind: 'context-bloat', usd: null, evidence: { requests: 6 } },
    ]);
  });

  it('is only a note for a huge file that was asked for whole', () => {
    expect(flagsOf(carried({ ...snapshot(64_000), category: 'read' }))).toMatchObject([
      { kind: 'context-bloat', severity: 'info' },
    ]);
  });

  it('is any large result under the plain preset', () => {
    expect(kindsOf(carried({ ...huge, category: 'read' }, 0), PLAIN)).toEqual(['context-bloat']);
  });

  it.each<[string, Conversation]>([
    ['a result at the limit', carried(snapshot(16_000, true), 99)],
    ['a result of unknown size', carried(snapshot(null))],
    ['a whole file', carried({ ...huge, category: 'read' })],
    ['a file read in the shell', carried(shell({ files: [{ fingerprint: 'f', access: 'read' }] }))],
    ['a whole diff', carried(shell({ commands: [{ program: 'git', subcommand: 'diff' }] }))],
    ['a result soon compacted away', carried(huge, 5).compact().requests(20)],
    ['the result of an inherited call', asked().respond(huge).fork().requests(20)],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
