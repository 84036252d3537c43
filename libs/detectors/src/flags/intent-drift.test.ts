import type { Conversation, PlannedCall } from '@burnwhy/costs/testing';
import { amended, asked, costOfRequests, flagsOf, PLAIN } from '../testing/analyse';
import { edit, read } from '../testing/calls';

const CART = 'src/shop/cart.ts';
const about = (path: string, ...calls: PlannedCall[]) =>
  amended(asked(), { mentions: [path] }).respondWithEach(...calls);
const onTarget = [read(CART), edit(CART)];
const edits = (...paths: string[]) => paths.map((path) => edit(path));
const astray = edits('router/index.ts', 'router/paths.ts', 'router/index.ts');

describe('intent-drift', () => {
  it('is three requests of edits elsewhere that end the turn, and stays at info', () => {
    const conversation = about(CART, ...onTarget, ...astray);
    expect(flagsOf(conversation)).toMatchObject([
      {
        kind: 'intent-drift',
        severity: 'info',
        subject: 'router/index.ts',
        usd: costOfRequests(conversation, 2, 5),
        evidence: { edits: 3, files: 2 },
      },
    ]);
  });

  it('needs no earlier edit on target under the plain preset, where severity follows cost', () => {
    const conversation = about(CART, read(CART), read(CART), ...astray);
    expect(flagsOf(conversation)).toEqual([]);
    expect(flagsOf(conversation, PLAIN)).toMatchObject([{ severity: 'warning' }]);
  });

  it.each<[string, Conversation]>([
    ['two stray edits', about(CART, ...onTarget, ...astray.slice(1))],
    ['an excursion that comes back', about(CART, ...onTarget, ...astray, edit(CART))],
    ['looking around', about(CART, ...onTarget, read('a/a.ts'), read('b/b.ts'), read('c/c.ts'))],
    [
      'work next door',
      about(CART, ...onTarget, ...edits('src/shop/a.ts', 'src/shop/b/b.ts', 'src/shop/b/c/d.ts')),
    ],
    ['its tests', about(CART, ...onTarget, ...astray, edit('test/cart.test.ts'))],
    ['a prompt that names nothing opened', about('other.ts', ...onTarget, ...astray)],
    [
      'work on the next prompt',
      about(CART, ...onTarget)
        .prompt()
        .respondWithEach(...astray),
    ],
  ])('is not %s', (_, conversation) => {
    expect(flagsOf(conversation)).toEqual([]);
  });
});
