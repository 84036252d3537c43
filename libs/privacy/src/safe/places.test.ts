import type { SharerOptions } from '../options';
import { call, ROOT, sharedOf } from '../testing/records';

function fileAt(path: string, cwd: string | null = ROOT, options?: Partial<SharerOptions>) {
  const read = call({ category: 'read' }, { cwd, files: [{ path, access: 'read' }] });
  return sharedOf('tool-call', [read], options)[0]!.files![0]!;
}

it.each([
  [ROOT, [`${ROOT}/src/Cart.ts`, 'src/Cart.ts', './lib/..//src/Cart.ts', '~/shop/src/Cart.ts']],
  [
    'C:\\Work\\Shop',
    [
      'c:\\work\\shop\\src\\Cart.ts',
      'C:/Work/Shop/src/Cart.ts',
      'src\\Cart.ts',
      '/c/Work/Shop/src/Cart.ts',
      '\\\\?\\C:\\Work\\Shop\\src\\Cart.ts',
    ],
  ],
])('gives one fingerprint and path to every spelling of a file in %s', (cwd, spellings) => {
  const { fingerprint } = fileAt('src/Cart.ts', cwd);
  expect(spellings.map((path) => fileAt(path, cwd))).toEqual(
    spellings.map(() => ({ fingerprint, path: 'src/Cart.ts', access: 'read' })),
  );
  expect(fileAt('src/Till.ts', cwd).fingerprint).not.toBe(fingerprint);
});

it("counts a worktree's file from the worktree's own root", () => {
  expect(fileAt('.worktrees/fix/src/cart.ts').path).toBe('src/cart.ts');
});

it.each([
  ['outside any checkout', '../.ssh/config', ROOT],
  ['in a folder that only starts like the root', `${ROOT}-old/a.ts`, ROOT],
  ['in another repository', '/home/dev/diary/monday.md', ROOT],
  ['in a checkout without a remote', 'a.ts', '/home/dev/scratch'],
  ['in an unknown directory', 'a.ts', null],
  ["in another person's home", '~ada/a.ts', ROOT],
  ['whose name is lines of text', 'a.ts\nconst total = 1;', ROOT],
  ['behind a variable', '$HOME/a.ts', ROOT],
])('sends only the fingerprint of a file %s', (_, path, cwd) => {
  expect(Object.keys(fileAt(path, cwd))).toEqual(['fingerprint', 'access']);
});

it('sends no path from a home directory that is itself a checkout', () => {
  const checkoutOf = () => ({ root: '/home/dev', remote: 'git@github.com:acme/dotfiles' });
  expect(fileAt('taxes/2025.pdf', '/home/dev', { checkoutOf }).path).toBeUndefined();
});

describe('where no such file exists', () => {
  const nothingExists = { fileExists: () => false };

  it.each(['src/removed.ts', 'app/@modal/(shop)/[id] copy.tsx'])('%s is still named', (path) => {
    expect(fileAt(path, ROOT, nothingExists).path).toBe(path);
  });

  it.each([
    'old.txt"; const total = 1; run("',
    '${join("/home/ada", name)}',
    '@/home/ada/notes.txt',
    ' /home/ada/notes.txt',
    'ada@db.example.com:/etc/hosts',
  ])('%s is not taken for a path', (path) => {
    expect(fileAt(path, ROOT, nothingExists).path).toBeUndefined();
  });

  it.each(['cat "the password is quince"', 'echo see -> quince', 'env -C /etc cat quince'])(
    'no word of `%s` leaves',
    (command) => {
      const shell = call({ category: 'shell', commands: [command] }, { cwd: ROOT });
      expect(JSON.stringify(sharedOf('tool-call', [shell], nothingExists))).not.toContain('quince');
    },
  );
});
