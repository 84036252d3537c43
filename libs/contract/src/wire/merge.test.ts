import { mergeRequests, mergeSessions } from './merge';
import type { RequestRecord } from './shared-record';
import type { SharedSession } from './shared-session';

function request(at: number, output: number, more: Partial<RequestRecord> = {}): RequestRecord {
  const usage = { input: 1, output, cacheRead: 0, cacheWrite: 0, scope: 'request' as const };
  return { kind: 'request', key: 'request-key', at, seq: at, usage, ...more };
}

test('two sightings of a request give the greater usage at the earlier time, in either order', () => {
  const early = request(1, 4, { model: 'named', repo: 'host/owner/name' });
  const late = request(2, 300, { stopReason: 'end_turn' });
  const expected = request(1, 300, { model: 'named', repo: early.repo, stopReason: 'end_turn' });
  expect(mergeRequests(early, late)).toEqual(expected);
  expect(mergeRequests(late, early)).toEqual(expected);
});

test("a session is described by its earliest part, and another's gaps erase nothing", () => {
  const base = { key: 'session-key', agent: 'codex', nativeId: 'id' };
  const main: SharedSession = { ...base, startedAt: 1, branch: 'main', storedAt: 9 };
  const subagent: SharedSession = { ...base, startedAt: 5, branch: 'side', repo: 'h/o/n' };
  expect(mergeSessions(subagent, main)).toEqual({ ...main, repo: 'h/o/n' });
  expect(mergeSessions(main, subagent)).toEqual({ ...main, repo: 'h/o/n' });
});
