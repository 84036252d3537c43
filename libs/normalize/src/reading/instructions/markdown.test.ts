import { importsIn, sectionsOf, splitFrontMatter } from './markdown';

describe('imports', () => {
  test.each([
    ['@a.md\nSee @docs/b.md and @~/c.md', ['a.md', 'docs/b.md', '~/c.md']],
    ['@release\\ notes.md and @guide.md#setup', ['release notes.md', 'guide.md']],
    ['Write to picker@example.com', []],
    ['`see @a.md` and ``a ` @b.md`` but @c.md', ['c.md']],
    ['`a span that\n@a.md wraps`', []],
    ['A lone ` tick\n\n@a.md and another `', ['a.md']],
    ['```sh\n@a.md\n```\n@b.md', ['b.md']],
    ['````\n```\n@a.md\n```\n````\n@b.md', ['b.md']],
    ['- item\n  ~~~\n  @a.md\n  ```\n  @b.md\n  ~~~\n@c.md', ['c.md']],
    ['```not a fence``` @a.md', ['a.md']],
    ['```\n@a.md', []],
  ])('in %j', (text, imports) => {
    expect(importsIn(text)).toEqual(imports);
  });
});

describe('front matter', () => {
  test.each([
    ['paths: **/*.ts', { paths: '**/*.ts' }],
    ['paths:\n  - "a/**"\n  - b', { paths: '- "a/**" - b' }],
    ['paths:\nname: x', { name: 'x' }],
    ['paths: [] # none yet', {}],
    ['description: Use when: pressing', { description: 'Use when: pressing' }],
    ['description: "Press #2"', { description: 'Press #2' }],
    ['description: >-\n  Press\n  apples', { description: 'Press apples' }],
    ['metadata:\n  paths: a', { metadata: 'paths: a' }],
  ])('%j', (block, expected) => {
    const { fields, body } = splitFrontMatter(`---\n${block}\n---\nBody`);
    expect([Object.fromEntries(fields), body]).toEqual([expected, 'Body']);
  });

  test.each(['---\npaths: a\nnever closed', 'Text\n---\npaths: a\n---\n'])(
    'is not in %j',
    (text) => {
      expect(splitFrontMatter(text)).toEqual({ fields: new Map(), body: text });
    },
  );
});

test('sections begin at the first level that repeats, and not inside code', () => {
  const text = '# Title\n## One\n### Part\n```\n## comment\n```\n## Two\nend';
  expect(sectionsOf(text)).toEqual([
    { heading: 'One', chars: 35 },
    { heading: 'Two', chars: 10 },
  ]);
});
