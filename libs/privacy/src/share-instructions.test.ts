import { sharedRecordSchema } from '@burnwhy/contract';
import type { InstructionFile } from '@burnwhy/normalize/schemas';
import { SourceSharer } from './index';
import { bookkeeping, OPTIONS, prompt, ROOT, sharedOf } from './testing/records';

const WRITTEN = Date.UTC(2026, 1, 1);

function file(path: string, fields: Partial<InstructionFile> = {}): InstructionFile {
  return {
    path,
    scope: 'repo',
    load: 'always',
    chars: 100,
    alwaysOnChars: 100,
    cut: { chars: 1, limit: 'xyzzy' },
    importedBy: '/home/dev/xyzzy.md',
    narrowedBy: null,
    sections: [{ heading: 'xyzzy', chars: 1 }],
    modifiedAt: WRITTEN,
    ...fields,
  };
}

const snapshotOf = (...files: InstructionFile[]) =>
  sharedOf('instructions', [prompt('go')], { instructionsIn: () => files })[0]!;

it("names the repository's files, and no other", () => {
  const snapshot = snapshotOf(
    file(`${ROOT}/docs/dev/CLAUDE.md`),
    file('/home/dev/.claude/rules/xyzzy.md', { scope: 'user', modifiedAt: WRITTEN + 5.4 }),
    file(`${ROOT}/.config/xyzzy/MEMORY.md`, { scope: 'user' }),
    file('/home/dev/diary/xyzzy.md', { load: 'on-demand', alwaysOnChars: 7 }),
  );
  expect(snapshot.files.map(({ path }) => path)).toEqual([
    'docs/[user]/CLAUDE.md',
    undefined,
    undefined,
    undefined,
  ]);
  expect(snapshot).toMatchObject({
    modifiedAt: WRITTEN + 5,
    alwaysOnChars: 307,
    repoAlwaysOnChars: 107,
  });
  expect(JSON.stringify(snapshot)).not.toContain('xyzzy');
});

it.each([0, 80])('fits the wire format with %d files, and totals them all', (length) => {
  const snapshot = snapshotOf(...Array.from({ length }, (_, index) => file(`${ROOT}/${index}.md`)));
  expect(sharedRecordSchema.parse(snapshot)).toEqual(snapshot);
  expect(snapshot.alwaysOnChars).toBe(length * 100);
});

it('has the same key until the files change', () => {
  const keyOf = (fields?: Partial<InstructionFile>) =>
    snapshotOf(file(`${ROOT}/CLAUDE.md`, fields)).key;
  expect(keyOf()).toBe(keyOf());
  expect(new Set([keyOf(), keyOf({ chars: 101 }), keyOf({ modifiedAt: WRITTEN + 1 })]).size).toBe(
    3,
  );
});

it('is taken once, where the main thread started, and dated at its start', () => {
  const instructionsIn = jest.fn(() => []);
  const first = new SourceSharer({ ...OPTIONS, instructionsIn });
  first.add([bookkeeping({ timestamp: '2026-03-02T09:00:00.000Z' })]);
  first.add([prompt('look', { threadId: 'helper', cwd: `${ROOT}/api` })]);
  first.add([prompt('go', { clientVersion: '2.1.0' })]);
  const [{ session, records } = { records: [] }] = first.take().sessions;
  expect(records.filter(({ kind }) => kind === 'instructions')).toMatchObject([
    { at: session!.startedAt },
  ]);

  new SourceSharer({ ...OPTIONS, instructionsIn }, first.state).add([
    prompt('more', { cwd: `${ROOT}/web` }),
  ]);
  expect(instructionsIn.mock.calls).toEqual([[ROOT, '2.1.0']]);
});

it('is not replaced by a later directory when the first is gone', () => {
  const records = [prompt('go', { cwd: `${ROOT}/gone` }), prompt('more')];
  const instructionsIn = (directory: string) => (directory === ROOT ? [] : null);
  expect(sharedOf('instructions', records, { instructionsIn })).toEqual([]);
});

it('is not even looked for when only usage is wanted', () => {
  const instructionsIn = jest.fn(() => []);
  sharedOf('instructions', [prompt('go')], { instructionsIn, usageOnly: true });
  expect(instructionsIn).not.toHaveBeenCalled();
});
