import { repoNameOf } from './repo-name';

const FORMS = {
  'github.com/acme/shop': [
    'https://github.com/acme/shop',
    'https://GitHub.com/Acme/Shop.git/',
    'https://user:p@ss@github.com:443/acme/shop.git?token=1',
    'git@github.com:acme/shop.git',
    'github.com:/acme/shop',
    'git@github.com-work:acme/shop',
    'ssh://git@ssh.github.com:443/acme/shop.git',
    'git+https://www.github.com/acme/shop#main',
    ' git://github.com/acme/shop\n',
  ],
  'gitlab.com/acme/web/shop': [
    'git@gitlab.com:Acme/web/shop.git',
    'https://oauth2:secret@gitlab.com/acme/web/shop',
  ],
  'git.example.com/Acme/Shop': [
    'ssh://git@GIT.example.com:2222/Acme/Shop.git',
    'http://git.example.com/Acme/Shop//',
  ],
  'git.example.com/root/shop': [
    'git@git.example.com:root/shop.git',
    'https://git.example.com/root/shop',
  ],
  'github.com/home/shop': ['git@github.com:home/shop'],
  'git.sr.ht/~acme/shop': ['git@git.sr.ht:~acme/shop', 'https://git.sr.ht/~acme/shop'],
  'dev.azure.com/acme/my%20store/shop': [
    'https://acme@dev.azure.com/Acme/My%20Store/_git/Shop',
    'git@ssh.dev.azure.com:v3/acme/My%20Store/shop',
    'https://acme.visualstudio.com/DefaultCollection/My%20Store/_git/shop',
    'acme@vs-ssh.visualstudio.com:v3/acme/My%20Store/shop',
  ],
  'dev.azure.com/acme/shop/shop': [
    'https://dev.azure.com/acme/_git/shop',
    'git@ssh.dev.azure.com:v3/acme/shop/shop',
  ],
};

it.each(Object.entries(FORMS))('folds every form of %s', (name, remotes) => {
  expect(remotes.map((remote) => repoNameOf(remote))).toEqual(remotes.map(() => name));
  expect(repoNameOf(`https://${name}`)).toBe(name);
});

it.each([
  '',
  '/srv/git/shop.git',
  '../shop',
  './a:b/shop',
  'C:\\git\\shop',
  'C:/git/shop',
  '\\\\nas\\git\\shop',
  'file:///srv/shop',
  'file:/srv/shop',
  'https://github.com',
  'https://user:pass/word@example.com/acme/shop',
  'user:secret@example.com:acme/shop/x y',
  'ext::ssh box shop',
  'http://localhost:3000/acme/shop',
  'http://127.0.0.1/acme/shop',
  'larch:code/shop',
  'ssh://Larch.local/srv/shop',
  'box:/home/ada/shop.git',
  'box:~/shop',
  'ssh://box/~ada/shop',
  'ssh://box/Users/ada/shop',
  'ssh://box/root/shop',
  'box:/mnt/home/ada/shop',
  `https://example.com/acme/${'a'.repeat(200)}`,
])('gives no name to %j', (remote) => {
  expect(repoNameOf(remote, 'larch.example.com')).toBeNull();
});

it('does not take a public forge for a machine of the same name', () => {
  expect(repoNameOf('git@gitlab.com:acme/shop', 'gitlab')).toBe('gitlab.com/acme/shop');
});
