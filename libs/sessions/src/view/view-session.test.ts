import { digestSchema, sumOf } from '@burnwhy/contract';
import { contextTokens } from '@burnwhy/costs';
import { Conversation } from '@burnwhy/costs/testing';
import { compareSessions } from '../compare';
import { diffsLens } from '../lenses/diffs';
import { commandsLens, errorsLens, promptsLens } from '../lenses/lenses';
import { answersOf, replayOf } from '../replay';
import { agentTreeOf } from '../subagents';
import { amended, editing, saying, viewOf } from '../testing/views';
import { eventsOf, ownCallsOf } from './events';

const fails = { fingerprint: 'make', result: { error: 'other', fingerprint: 'no' } } as const;
const asked = (thread?: string) => new Conversation({ thread }).prompt();

describe('turns', () => {
  test('split the cost and the context by cause, and pair each call with its result', () => {
    const view = viewOf(
      asked()
        .respond({ result: { chars: 4000 } })
        .requests(2),
    );
    const { turns } = view.threads[0]!;
    expect(sumOf(turns, ({ usd }) => usd!)).toBeCloseTo(view.total.usd!, 9);
    for (const { usd, charges, context, usage } of turns) {
      expect(sumOf(charges, (charge) => charge.usd)).toBeCloseTo(usd!, 9);
      expect(sumOf(context, ({ tokens }) => tokens)).toBe(contextTokens(usage!));
    }
    expect(turns[1]!.context).toContainEqual({ kind: 'tool', name: 'Bash', tokens: 2000 });
    // 2,000 tokens, written once at $12 a million and read once at $1.
    const carrying = { tokens: 2000, requests: 2, usd: expect.closeTo(0.026, 9) };
    expect(turns[0]!.events).toMatchObject([
      { kind: 'prompt', text: null },
      { kind: 'call', result: { chars: 4000, durationMs: 1000, carrying } },
    ]);
    expect(JSON.parse(JSON.stringify(view))).toEqual(view);
  });

  test('are numbered as flags number them, inherited ones included', () => {
    const view = viewOf(
      asked().requests(3).fork().prompt().respondWithEach(fails, fails, fails, fails),
    );
    const [{ flags, turns }] = view.threads as [(typeof view.threads)[0]];
    expect(flags[0]!.turns).toEqual({ first: 4, last: 7 });
    expect(errorsLens(view).map(({ turn }) => turn)).toEqual([4, 5, 6, 7]);
    expect(turns[0]).toMatchObject({ number: 1, inherited: true, usd: null });
    expect(promptsLens(view)).toMatchObject([{ turn: 4 }]);
  });

  test('follow the calls where an agent records no requests', () => {
    const view = viewOf(asked().call('a').result('a').call('b').result('b').reply());
    expect(commandsLens(view).map(({ turn }) => turn)).toEqual([1, 2]);
  });

  test('keep a result whose call is missing', () => {
    const view = viewOf(saying(asked().request().result('lost'), 'pears').request());
    expect(eventsOf(view)[1]).toMatchObject({
      kind: 'call',
      text: null,
      result: { text: 'pears' },
    });
    // A server finds texts by key, and must not give the result's as the call's input.
    const [call] = ownCallsOf(view);
    expect(call!.key).not.toBe(call!.result!.key);
    expect(digestSchema.safeParse(call!.key).success).toBe(true);
  });
});

test('the replay marks thinking and what a rewind abandoned, and its costs add up', () => {
  const talk = asked().request().reply();
  for (const follows of ['a', 'b', 'a']) {
    amended(amended(talk.prompt(), { follows }).request().reply(), { thinking: true });
  }
  const view = viewOf(talk.prompt());
  const chapters = replayOf(view.threads[0]!);
  expect(chapters.map(({ abandoned }) => abandoned)).toEqual([false, true, true, false, false]);
  expect(chapters[1]!.events).toMatchObject([{ kind: 'thinking', abandoned: true }]);
  expect(chapters.at(-1)!.usd).toBeNull();
  expect(sumOf(chapters, ({ usd }) => usd ?? 0)).toBeCloseTo(view.total.usd!, 9);
});

test("a person's prompt pays for all up to their next, whatever other agents say between", () => {
  const talk = amended(asked().request().reply().prompt(), { origin: 'agent' }).request().reply();
  const view = viewOf(talk.prompt().request().reply());
  const answers = answersOf(view.threads[0]!);
  expect(answers.map(({ prompt }) => prompt)).toEqual(promptsLens(view));
  expect(answers[0]!.turns).toEqual({ first: 1, last: 2 });
  expect(sumOf(answers, ({ usd }) => usd!)).toBeCloseTo(view.total.usd!, 9);
  expect(replayOf(view.threads[0]!)).toHaveLength(3);
});

test('subagents nest under the turn that spawned them, and none is lost', () => {
  const spawn = (thread: string, fields: object) =>
    amended(asked(thread).request().reply(), { kind: 'spawn', child: thread, ...fields });
  const view = viewOf(
    asked().requests(2).call('go').result('go'),
    spawn('scout', { call: 'go', subagent: 'Explore' }).call('deeper'),
    spawn('digger', { call: 'deeper' }),
    spawn('hen', { parentThread: 'egg' }),
    spawn('egg', { parentThread: 'hen' }),
  );
  const tree = agentTreeOf(view);
  expect(tree.children).toMatchObject([
    { thread: 'scout', subagent: 'Explore', turn: 2, children: [{ thread: 'digger', turn: 1 }] },
    { thread: 'egg', turn: null, children: [{ thread: 'hen' }] },
  ]);
  expect(tree.branchTotal).toEqual(view.total);
});

describe('the diffs lens', () => {
  const patch = '*** Begin Patch\n*** Update File: a.ts\n keep\n-old\n+new\n*** End Patch';
  const shown = (input: string, ...paths: string[]) =>
    diffsLens(viewOf(saying(asked().respond(editing(...paths)), input, 'done'))).map(
      ({ changes }) => changes[0]!.lines?.map(({ sign, text }) => sign + text),
    );

  test.each([
    JSON.stringify({ file_path: '/srv/a.ts', old_string: 'keep\nold', new_string: 'keep\nnew' }),
    JSON.stringify({ edits: [{ oldString: 'keep\nold\n', newString: 'keep\nnew\n' }] }),
    JSON.stringify({ diff: '------- SEARCH\nkeep\nold\n=======\nkeep\nnew\n+++++++ REPLACE' }),
    JSON.stringify({ input: patch }),
    patch,
    `await tools.apply_patch(${JSON.stringify(patch)});`,
  ])('reads %s', (input) => {
    expect(shown(input, 'a.ts')).toEqual([[' keep', '-old', '+new']]);
  });

  test('parts a patch by file', () => {
    const two = patch.replace('*** End', '*** Add File: b.ts\n+born\n*** End');
    expect(shown(two, 'a.ts', 'b.ts')[1]).toEqual(['+born']);
  });

  test('lists edits without text, and counts no line of one that failed', () => {
    const talk = asked()
      .respond(editing('a.ts'))
      .respond({ ...editing('a.ts'), ...fails });
    expect(diffsLens(viewOf(saying(talk, '{"content":"x"}', 'no')))).toMatchObject([
      { path: 'a.ts', added: 0, changes: [{ applied: true, lines: null }, { applied: false }] },
    ]);
  });
});

test('a comparison shows what is not known as unknown, not as zero', () => {
  const unknown = viewOf(new Conversation({ model: 'new' }).prompt().respond({ result: null }));
  const { figures, causes } = compareSessions(unknown, viewOf(asked().request()));
  expect(figures).toContainEqual({
    id: 'failedCalls',
    name: 'Failed calls',
    unit: 'count',
    a: null,
    b: 0,
  });
  expect(causes).toEqual([]);

  const expired = { ...viewOf(asked().request()), toolCalls: 3 };
  expect(compareSessions(expired, expired).figures).toContainEqual(
    expect.objectContaining({ name: 'Failed calls', a: null }),
  );
  const whole = viewOf(asked().respond(editing('a.ts')));
  expect(compareSessions(expired, whole)).toMatchObject({ tools: [], files: [] });
});

test('a comparison sets figures, flags, tools and files side by side', () => {
  const stuck = viewOf(asked().respondWithEach(fails, fails, fails, fails, editing('a.ts')));
  const { figures, flags, tools, files } = compareSessions(
    stuck,
    viewOf(asked().respond(editing('b.ts'))),
  );
  expect(figures).toContainEqual({
    id: 'failedCalls',
    name: 'Failed calls',
    unit: 'count',
    a: 4,
    b: 0,
  });
  expect(flags[0]).toMatchObject({ id: expect.stringMatching(/^[a-z-]+$/), a: 1, b: 0 });
  expect(tools[0]).toEqual({ id: 'Bash', name: 'Bash', a: 4, b: 0 });
  expect(files[1]).toEqual({ id: 'b.ts', name: 'b.ts', a: null, b: { reads: 0, edits: 1 } });

  for (const flag of stuck.threads[0]!.flags) flag.dismissed = true;
  expect(compareSessions(stuck, stuck).flags).toEqual([]);
});
