import type { ResultDetail } from '@burnwhy/normalize/schemas';
import { call, result, sharedOf } from '../testing/records';

function outcome(command: string, text: string, detail: Partial<ResultDetail>) {
  return sharedOf('tool-result', [call({ commands: [command] }), result(text, detail)])[0]!;
}

it.each([
  ['rg total', 1, '', 'no-match'],
  ['cd web && cat a.ts | grep total | wc -l && grep ENOENT b.ts', 1, 'throws ENOENT', 'no-match'],
  ['diff a b', 1, '< permission denied', 'no-match'],
  ['npm test | grep FAIL', 1, '', 'no-match'],
  ['./build && grep total out', 1, '', 'other'],
  ['grep total a; ./build', 1, '', 'other'],
  ['rg "("', 2, 'regex parse error', 'other'],
  ['cd web && rg total', 1, 'bash: cd: web: No such file or directory', 'not-found'],
  ['rg total *.go', 1, 'zsh:1: no matches found: *.go', 'not-found'],
  ['orion', 127, '', 'not-found'],
  ['timeout 5 ./serve', 124, '', 'timeout'],
  ['touch /a', 1, 'touch: /a: Permission denied', 'denied'],
  ['git apply a.patch', 1, 'error: a.ts: patch does not apply', 'edit-mismatch'],
  ['pytest', 1, 'No such file or directory\n1 failed', 'other'],
  ['cat a.log', 0, 'No such file or directory', undefined],
])('classes %j with status %i and output %j as %s', (command, exitCode, text, error) => {
  expect(outcome(command, text, { exitCode }).error).toBe(error);
});

it("prefers the harness's word, and reads the text when it only says that the call failed", () => {
  expect(outcome('rg a', '', { exitCode: 1, failure: 'refused' }).error).toBe('refused');
  expect(
    sharedOf('tool-result', [result('File has not been read yet.', {}, { isError: true })])[0]!
      .error,
  ).toBe('unread-file');
});

it.each([
  ['npm test 2>&1 | tail', 'Tests: \x1b[31m2 failed\x1b[0m, 8 passed', true],
  ['npm run test:api | tail', '# fail 1', true],
  ['go test ./... | tail', '--- FAIL: TestCart', true],
  ['mise exec -- go vet | head', 'cart/sum.go:12:6: undefined: total', true],
  ['npx tsc | head', 'a.ts(1,1): error TS2322: no', true],
  ['cargo build | tail', 'error[E0308]: mismatched types', true],
  ['bash scripts/run-tests.sh | cat', `${'ok\n'.repeat(50_000)}3 failing`, true],
  ['cargo test', 'test result: ok. 9 passed; 0 failed', undefined],
  ['npm test', '✓ reports a failed payment\n✓ retries 3 failed jobs\n# fail 0', undefined],
  ['cat test.log', 'FAIL 2 failed', undefined],
  ['npm install', '1 failed', undefined],
])('looks for a failure behind the status of %j', (command, text, expected) => {
  expect(outcome(command, text, { exitCode: 0 }).failureInOutput).toBe(expected);
});
