import { prompt, sharedCommand, sharedOf } from '../testing/records';
import { mentionedPaths } from './mentions';

it.each([
  ['Fix `src/cart.ts:12:5`, then @README.md.', ['src/cart.ts', 'README.md']],
  ['See [it](docs/a.md#L4) and app/[id]/page.tsx!', ['docs/a.md', 'app/[id]/page.tsx']],
  [
    'In ./web, libs/ui/, ~/notes, /etc/hosts and C:\\a\\b',
    ['./web', 'libs/ui/', '~/notes', '/etc/hosts', 'C:\\a\\b'],
  ],
  ['The Makefile and .env', ['Makefile', '.env']],
  ['https://example.com/a.ts www.example.com/a.js github.com/a/b.js', []],
  ['console.log, user.name, e.g. v1.2.3 on Node.js, res.json()', []],
  ['and/or 24/7 /review ada@example.com', []],
])('finds the paths in %j', (text, paths) => {
  expect(mentionedPaths(text)).toEqual(paths);
});

it("gives a person's mention the fingerprint of the file, and reads no other prompt", () => {
  const human = prompt('look at src/cart.ts and ./src/cart.ts');
  const injected = {
    ...human,
    uuid: 'other',
    prompt: { ...human.prompt, origin: 'injected' as const },
  };
  const { fingerprint } = sharedCommand('cd src && cat cart.ts').files![0]!;
  expect(sharedOf('prompt', [human, injected]).map(({ mentions }) => mentions)).toEqual([
    [fingerprint],
    undefined,
  ]);
});
