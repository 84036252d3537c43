import { calendarOf } from '@burnwhy/contract';
import { Conversation } from '@burnwhy/costs/testing';
import { editing, saying, viewOf } from '../testing/views';
import { touchesOf } from './file-history';
import { searchSession } from './match';
import { parseQuery, QueryError } from './query';
import { openingLine } from './replies';

test('a query is parsed into words, phrases and filters', () => {
  const text =
    'std::vec "say \\"hi\\"" Tool:Bash tool:Edit cmd:"npm test" is:error after:2026-01-02';
  expect(parseQuery(`${text} path::join "C:\\dir\\"`)).toMatchObject({
    terms: ['std::vec', 'say "hi"', 'path::join', 'C:\\dir\\'],
    filters: { tool: ['bash', 'edit'], cmd: ['npm test'], path: [] },
    errorsOnly: true,
    after: '2026-01-02',
    before: null,
  });
});

test.each([
  [' "" ', /nothing to look for/],
  ['"open', /never closed/],
  ['path: src', /path: needs a value/],
  ['kind:poem', /kind:poem is not known.*prompt, reply/],
  ['before:2026-02-30', /must be a date/],
  ['after:2026-02-02 before:2026-02-01', /earlier than/],
])('%s is refused', (text, message) => {
  expect(() => parseQuery(text)).toThrow(QueryError);
  expect(() => parseQuery(text)).toThrow(message);
});

const talk = saying(new Conversation().prompt(), '梨の収穫を\n直して, please');
const make = { commands: [{ program: 'make' }], result: { error: 'other' as const } };
for (let pass = 0; pass < 4; pass++) talk.respond({ ...make, fingerprint: 'make' });
saying(talk, 'make cider', `${'x '.repeat(500)}\u001B]0;title\u0007 noApplesLeft`);
saying(
  talk.respond(editing('src/press.ts')),
  JSON.stringify({ new_string: 'say("C:\\pear")' }),
  'ok',
);
saying(talk.respond({ tool: 'mcp__barn__list', category: 'mcp', server: 'barn' }), '{}', 'cider');
const view = viewOf(talk);
const search = (text: string) =>
  searchSession(view, parseQuery(text), { calendar: calendarOf('UTC'), tags: ['Keep'] });

test.each([
  ['収穫', ['prompt 1']],
  ['"収穫を 直して" PLEASE', ['prompt 1']],
  ['apples', ['result 4']],
  ['say("C:\\pear")', ['call 5']],
  ['cider', ['call 4', 'result 6']],
  ['cider apples', []],
  ['cider is:error', ['call 4']],
  ['cider server:barn', ['result 6']],
  ['apples cmd:cider', ['result 4']],
  ['path:SRC/pre', ['call 5']],
  ['tool:edit kind:result', ['result 5']],
  ['repo:orchard branch:fix agent:claude-code model:round tag:keep', ['prompt 1']],
  ['cider agent:codex', []],
  ['cider model:other', []],
  ['cider tag:drop', []],
  ['cider flag:refusal', []],
  [`flag:${view.threads[0]!.flags[0]!.kind}`, ['flag 1']],
  ['apples after:2026-11-16 before:2026-11-16', ['result 4']],
  ['apples after:2026-11-17', []],
  ['apples after:2026-11-16 after:2026-11-17 before:2026-11-16 before:2026-11-15', ['result 4']],
  ['apples after:2026-11-17 after:2026-11-16 before:2026-11-15 before:2026-11-16', ['result 4']],
])('%s finds %j', (text, places) => {
  expect(search(text).map(({ kind, turn }) => `${kind} ${turn}`)).toEqual(places);
});

test('a phrase is found across the colours of a terminal', () => {
  const coloured = saying(new Conversation().prompt(), '\u001B[31mERROR\u001B[0m no pears');
  const query = parseQuery('"error no pears"');
  expect(searchSession(viewOf(coloured), query, { calendar: calendarOf('UTC') })).toMatchObject([
    { snippet: 'ERROR no pears' },
  ]);
});

test('a snippet is one short line around the match, without control characters', () => {
  expect(search('apples')[0]!.snippet).toMatch(/^…\P{Cc}{20,60}noApplesLeft$/u);
});

test('a session that opens with a slash command is known by what was typed', () => {
  const recorded = '<command-name>/prune</command-name>\n<command-args>pears</command-args>';
  expect(openingLine(recorded)).toBe('/prune pears');
});

test("a file's history lists each touch", () => {
  expect(touchesOf(view, 'Press.ts')).toMatchObject([{ turn: 5, access: 'edit' }]);
});
