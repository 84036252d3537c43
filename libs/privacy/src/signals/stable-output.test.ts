import { result, sharedOf } from '../testing/records';

function areAlike(first: string, second: string) {
  const [one, other] = sharedOf('tool-result', [result(first), result(second)]);
  return one!.fingerprint === other!.fingerprint;
}

it.each([
  ['1 failed in 0.52s', '1 failed in 1m 12.3s'],
  ['\x1b[31mFAIL\x1b[0m (12 ms)\n', 'FAIL (340 ms)'],
  ['2026-03-02T10:00:01.123Z up at 9:15:00', '2026-03-03T11:20:44.5Z up at 10:15:07'],
  [
    'run 3f2b8c1e-0000-4000-8000-123456789012 at 0x7ffde1a0',
    'run 11111111-aaaa-4000-8000-abcdefabcdef at 0x7ffd0000',
  ],
  ['HEAD is 3fa9c21 (node:41) pid 7', 'HEAD is b07e411 (node:5120) pid 812'],
  ['ok cart (cached)', 'ok cart 0.38s'],
  [
    'seed: 185 {"job_id": "d22bb2", "wait_seconds": 3.04}',
    'seed: 7 {"job_id": "100200", "wait_seconds": 1}',
  ],
  ['/tmp/tmpk2_x9/out.txt', '/tmp/tmpzz01q/out.txt'],
])('takes %j for %j', (first, second) => {
  expect(areAlike(first, second)).toBe(true);
});

it.each([
  ['3 failed', '2 failed'],
  ['a.ts:10:5 error', 'a.ts:12:5 error'],
  ['total 12345678', 'total 12345679'],
  ['/tmp/run/a.txt', '/tmp/run/b.txt'],
])('tells %j from %j', (first, second) => {
  expect(areAlike(first, second)).toBe(false);
});

it('compares huge outputs by their ends', () => {
  const huge = (time: string, verdict: string) =>
    `began ${time}\n${'line\n'.repeat(100_000)}${verdict} in ${time}`;
  expect(areAlike(huge('1s', 'passed'), huge('12.25s', 'passed'))).toBe(true);
  expect(areAlike(huge('1s', 'passed'), huge('1s', 'failed'))).toBe(false);
});

it('does not fingerprint what it cannot see', () => {
  const results = sharedOf('tool-result', [result(null), result('screenshot', { images: 1 })]);
  expect(results.map(({ fingerprint }) => fingerprint)).toEqual([undefined, undefined]);
});
