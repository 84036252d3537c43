import {
  fileHistorySchema,
  searchResultSchema,
  sessionListSchema,
  sessionNotesSchema,
  tagListSchema,
} from '@burnwhy/contract';
import { chunk, conversation, keyOf, session, text, WEB } from './support/batches';
import { rowsOf } from './support/rows';
import { type Teammate, useServer } from './support/server';

const server = useServer();
const { count } = rowsOf(server);

const NAME = `収穫 <b>100%</b> '); --`;
const NOTES = { name: NAME, pinned: true, tags: ['incident', '障害'], note: 'One\n\\two' };
const SHARE = { session: keyOf('pears') };

let owner: Teammate, member: Teammate, admin: Teammate;
let id: string;

const search = (who: Teammate, q: string, more = '') =>
  who.get(`search?q=${encodeURIComponent(q)}${more}`, searchResultSchema);
const found = async (who: Teammate, q: string) => (await search(who, q)).count;
const listed = async (who: Teammate, query: string) =>
  (await who.get(`sessions?${query}`, sessionListSchema)).sessions.length;
const notesFor = (who: Teammate) => who.get(`sessions/${id}/notes`, sessionNotesSchema);
const change = async (who: Teammate, update: object) =>
  server.call(`PUT /api/v1/sessions/${id}/notes`, await who.browser(), update);

beforeEach(async () => {
  owner = await server.teammate();
  member = await server.teammate();
  admin = await server.teammate('admin');
  const files = [{ fingerprint: keyOf('file'), path: 'src/press.ts', access: 'edit' as const }];
  const records = conversation('pears', [{ input: 'edit', call: { files } }]);
  const texts = [text('pears-prompt', 'Press the quinces')];
  await owner.ship(chunk({ ...session('pears', records, { repo: WEB }), texts }));
  await server.analyse();
  id = (await owner.get('sessions', sessionListSchema)).sessions[0]!.id;
  await change(owner, NOTES);
});

describe('notes', () => {
  test('are kept as written, change a field at a time, and outlast an analysis', async () => {
    expect(await notesFor(owner)).toEqual({ ...NOTES, editable: true });

    await change(owner, { tags: [' Flaky ', 'flaky', 'a{b}\\'], note: null });
    await server.sql('UPDATE sessions SET revision = revision + 1');
    await server.analyse();

    const tags = ['a{b}\\', 'flaky'];
    expect(await notesFor(owner)).toEqual({ ...NOTES, tags, note: null, editable: true });
    expect(await owner.get('tags', tagListSchema)).toEqual({
      tags: tags.map((tag) => ({ tag, sessions: 1 })),
    });
  });

  test('lead to their session, in a search and in the list', async () => {
    expect(await search(owner, 'tag:INCIDENT quinces')).toMatchObject({
      sessions: [{ labels: { name: NAME, pinned: true, tags: NOTES.tags } }],
    });
    expect([await found(owner, 'tag:障害'), await found(owner, 'tag:incid')]).toEqual([1, 0]);
    const counts = ['name=100%25', 'name=1%250', 'tag=incident', 'tag=other', 'pinned=true'];
    expect(await Promise.all(counts.map((query) => listed(owner, query)))).toEqual([1, 0, 1, 0, 1]);
  });

  test('stay as they were when a change is refused', async () => {
    const bad = [
      { tags: ['two words'] },
      { tags: [':wip'] },
      { name: 'x'.repeat(121) },
      { note: '\0' },
      { pin: true },
    ];
    for (const update of bad) {
      const reply = await change(owner, { pinned: false, ...update });
      expect(await reply.json()).toEqual({
        statusCode: 400,
        message: expect.stringContaining(Object.keys(update)[0]!),
      });
    }
    expect(await notesFor(owner)).toMatchObject(NOTES);
  });
});

describe('under `private`', () => {
  test('nobody else finds a session, by words, filters, id or file', async () => {
    const historyFor = (who: Teammate) => who.get('file-history?path=press', fileHistorySchema);
    const queries = ['', 'quinces', 'es', 'tool:bash', 'repo:acme', 'tag:incident'];
    for (const q of queries) expect(await found(owner, q)).toBe(1);
    expect((await historyFor(owner)).count).toBe(1);

    const nothing = { count: 0, sessions: [], total: { requests: 0 } };
    for (const other of [member, admin]) {
      for (const q of queries) expect(await search(other, q)).toMatchObject(nothing);
      expect(await search(other, 'quinces', `&session=${id}`)).toMatchObject(nothing);
      expect(await historyFor(other)).toMatchObject(nothing);
    }
  });

  test('a share shows its words and name, and never its pin, tags or note', async () => {
    await server.call('PUT /api/v1/shares', owner.shipToken, SHARE);

    const labels = { name: NAME, pinned: false, tags: [] };
    expect(await search(member, 'quinces')).toMatchObject({ sessions: [{ labels }] });
    expect(await notesFor(member)).toEqual({ ...labels, note: null, editable: false });
    expect(await found(member, 'tag:incident')).toBe(0);
    expect(await listed(member, 'tag=incident')).toBe(0);
    expect(await listed(member, 'pinned=true')).toBe(0);
    expect(await member.get('tags', tagListSchema)).toEqual({ tags: [] });
    expect((await change(admin, { name: 'Mine' })).status).toBe(404);
  });
});

describe('what is taken back is not found, even before the next analysis', () => {
  test('unsharing takes the text, and hides the name from others', async () => {
    await server.call('PUT /api/v1/shares', owner.shipToken, SHARE);
    await server.call('POST /api/v1/shares/withdrawal', owner.shipToken, SHARE);

    expect(await found(member, '')).toBe(0);
    const theirs = await server.call(`GET /api/v1/sessions/${id}/notes`, member.readToken);
    expect(theirs.status).toBe(404);
    expect(await search(owner, 'quinces')).toMatchObject({ count: 0, withoutText: 1 });
    expect(JSON.stringify(await search(owner, 'kind:prompt'))).not.toContain('quinces');
    expect(await notesFor(owner)).toMatchObject(NOTES);
  });

  test("erasing a repository's text leaves what filters find", async () => {
    await server.call('POST /api/v1/erasures', owner.shipToken, { repos: [WEB], what: 'text' });
    expect([await found(owner, 'quinces'), await found(owner, 'path:press')]).toEqual([0, 1]);
  });

  test.each([
    ['erasing a repository', 'POST /api/v1/erasures', { repos: [WEB], what: 'everything' }],
    ["deleting one's data", 'DELETE /api/v1/me/data', undefined],
  ])('%s takes the text, the outline and the notes', async (_, route, body) => {
    const stored = () => Promise.all(['texts', 'outlines', 'session_notes'].map(count));
    expect(await stored()).toEqual([1, 1, 1]);

    await server.call(route, body ? owner.shipToken : await owner.browser(), body);

    expect(await stored()).toEqual([0, 0, 0]);
    expect(await found(owner, 'tag:incident')).toBe(0);
  });
});
