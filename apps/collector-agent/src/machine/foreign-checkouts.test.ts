import { checkoutFinder } from './foreign-checkouts';

const WINDOWS_HOME = '/mnt/c/Users/ada';
const WSL_HOME = '\\\\wsl.localhost\\Ubuntu\\home\\ada';

function rootFound(home: string, directory: string, localRoot: string): string | undefined {
  const find = checkoutFinder({ path: home, platform: 'linux', variable: null }, (local) =>
    local.startsWith(localRoot) ? { root: localRoot, remote: 'https://example.com/shop' } : null,
  );
  return find(directory)?.root;
}

test.each([
  [WINDOWS_HOME, 'D:\\code\\shop\\web', '/mnt/d/code/shop', 'D:\\code\\shop'],
  [WINDOWS_HOME, '\\\\wsl$\\Ubuntu\\srv\\shop\\web', '/srv/shop', '\\\\wsl$\\Ubuntu\\srv\\shop'],
  [WSL_HOME, '/home/ada/shop/web', `${WSL_HOME}\\shop`, '/home/ada/shop'],
  [WSL_HOME, '/mnt/c/code/shop', 'C:\\code\\shop', '/mnt/c/code/shop'],
])('from %s, the checkout around %s is found here and named as there', (home, cwd, here, there) => {
  expect(rootFound(home, cwd, here)).toBe(there);
});

test('a further home under git claims no folder below it', () => {
  expect(rootFound(WINDOWS_HOME, 'C:\\Users\\ada\\notes', WINDOWS_HOME)).toBeUndefined();
});

test('a checkout counts even when the further home lies inside it', () => {
  expect(rootFound('/srv/shop/.sandbox', '/srv/shop/web', '/srv/shop')).toBe('/srv/shop');
});
