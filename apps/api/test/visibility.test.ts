import {
  coverageSchema,
  flagListSchema,
  repoListSchema,
  repoSummarySchema,
  sessionListSchema,
  sessionTextSchema,
  type SharedSession,
  spendChangeSchema,
  spendSummarySchema,
  type VisibilityMode,
  visibilitySchema,
} from '@burnwhy/contract';
import { chunk, DAY, keyOf, NOON, request, session, troubled, WEB } from './support/batches';
import { everyGet, repliesTo, showing } from './support/every-reply';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let owner: Teammate, member: Teammate, admin: Teammate;

beforeEach(async () => {
  await server.sql('DELETE FROM visibility');
  owner = await server.teammate();
  member = await server.teammate();
  admin = await server.teammate('admin');
});

/** A session with a red flag, whose prompt and first command have text. */
function talking(name: string, fields: Partial<SharedSession> = {}, words = `words of ${name}`) {
  const source = troubled('loop', name, { repo: WEB, ...fields });
  const at = fields.startedAt ?? NOON;
  const texts = [
    { record: keyOf(`${name}-call-0`), at, field: 'command', text: 'make', cut: true },
    { record: keyOf(`${name}-prompt`), at, field: 'prompt', text: words },
  ];
  return { ...source, sessions: [{ ...source.sessions[0], texts }] };
}

async function ship(person: Pick<Teammate, 'ship'>, ...sources: object[]) {
  expect((await person.ship(...sources)).rejected).toEqual([]);
  await server.analyse();
}

async function setMode(mode: VisibilityMode, minimumGroupSize: number | null = null) {
  const update = { mode, minimumGroupSize };
  const reply = await server.call('PUT /api/v1/visibility', await admin.browser(), update);
  return visibilitySchema.parse(await reply.json());
}

const sessionsOf = async (viewer: Teammate, query = '') =>
  (await viewer.get(`sessions?${query}`, sessionListSchema)).sessions;

const namesSeenBy = async (viewer: Teammate, query = '') =>
  (await sessionsOf(viewer, query)).map(({ sessionId }) => sessionId).sort();

/** JSON loses its strings, which hold the times that move by themselves. */
const figuresIn = (replies: Iterable<[string, string]>) =>
  Array.from(replies, ([target, body]) => [
    target,
    body.startsWith('{') ? body.replace(/"(\\.|[^"\\])*"/g, '') : body,
  ]);

test("under private, no route shows another person's session or text, or names a spender", async () => {
  await ship(owner, talking('confidential'));
  const { session: id, key } = (await owner.get('flags', flagListSchema)).flags[0]!;
  const repo = (await owner.get('repos', repoListSchema)).repos[0]!;
  const secrets = [id, key, keyOf('confidential'), 'confidential'];
  const names = [owner.id, owner.email, `"${owner.name}"`];
  const targets = await everyGet({ server, member: owner, admin }, [id, owner.id, repo.id]);
  const callers = [await member.browser(), admin.readToken, await admin.browser()];

  for (const [index, headers] of callers.entries()) {
    const replies = await repliesTo(server, targets, headers);
    expect(showing(replies, [WEB])).toContain('spend/export');
    expect(showing(replies, secrets)).toEqual([]);

    // A list of people may name them, so long as no figure in it moves when they spend.
    const naming = [...replies].filter(([, body]) => names.some((name) => body.includes(name)));
    await ship(owner, talking(`more-${index}`));
    const later = await repliesTo(
      server,
      naming.map(([target]) => target),
      headers,
    );
    expect(figuresIn(later)).toEqual(figuresIn(naming));
  }

  // The same search does find what is there.
  await server.sql('UPDATE sessions SET shared_at = now()');
  const lists = targets.filter((target) => /v1\/(sessions|flags)/.test(target));
  const shared = await repliesTo(server, lists, member.readToken);
  const ofSessions = ['flags', 'sessions', `sessions/${id}`];
  expect(showing(shared, secrets)).toEqual(
    expect.arrayContaining([...ofSessions, `sessions/${id}/text`]),
  );
  expect(showing(shared, names)).toEqual(expect.arrayContaining(ofSessions));
});

test('a shared session shows its owner and its text, and only its owner dismisses its flags', async () => {
  await ship(owner, talking('shown'), talking('kept'));
  await ship(member, talking('own'));
  await server.sql(`UPDATE sessions SET shared_at = now() WHERE key = '${keyOf('shown')}'`);

  expect(await namesSeenBy(member)).toEqual(['own', 'shown']);
  expect(await namesSeenBy(member, 'whose=mine')).toEqual(['own']);
  expect(await namesSeenBy(owner, 'whose=shared')).toEqual([]);
  const [shown] = await sessionsOf(member, 'whose=shared');
  expect(shown).toMatchObject({ shared: true, owner: { name: owner.name, isViewer: false } });

  const text = (query: string) =>
    member.get(`sessions/${shown!.id}/text?${query}`, sessionTextSchema);
  expect(await text('limit=1')).toMatchObject({
    total: 2,
    entries: [{ field: 'prompt', origin: 'human', text: 'words of shown', cut: false }],
  });
  expect((await text('offset=1')).entries).toMatchObject([{ tool: 'Bash', cut: true }]);

  const [flag] = (await member.get('flags?whose=shared', flagListSchema)).flags;
  const dismissal = { ...flag, dismissed: true };
  for (const other of [member, admin]) {
    const reply = await server.call(
      'PUT /api/v1/flags/dismissal',
      await other.browser(),
      dismissal,
    );
    expect(reply.status).toBe(404);
  }
});

test('open shows what began after the latest switch, and no older work by any path', async () => {
  const now = () => ({ startedAt: Date.now() + 1 });
  await ship(owner, talking('earlier'), talking('fast-clock', { startedAt: Date.now() + DAY }));
  const { openSince } = await setMode('open');
  await ship(
    owner,
    talking('backfill'),
    talking('later', now()),
    talking('open-fork', { ...now(), forkedFrom: keyOf('later') }),
    talking('fork', { ...now(), forkedFrom: keyOf('earlier') }),
    talking('refork', { ...now(), forkedFrom: keyOf('fork') }),
    talking('orphan', { ...now(), forkedFrom: keyOf('unsent') }),
  );

  expect(await namesSeenBy(member)).toEqual(['later', 'open-fork']);
  expect((await sessionsOf(member))[0]).toMatchObject({ owner: { name: owner.name } });
  expect(await setMode('open', 3)).toEqual({ mode: 'open', minimumGroupSize: 3, openSince });
  expect(await member.get('visibility', visibilitySchema)).toMatchObject({ mode: 'open' });

  await setMode('private', 3);
  expect(await namesSeenBy(member)).toEqual([]);
  await ship(owner, talking('between', now()));
  await setMode('open', 3);
  await ship(owner, talking('reopened', now()));
  expect(await namesSeenBy(admin)).toEqual(['reopened']);

  const audited = await server.sql(
    `SELECT summary FROM audit_events WHERE actor = '${admin.email}' AND action LIKE 'visibility.%' ORDER BY id`,
  );
  expect(audited.map(({ summary }) => summary)).toEqual([
    'Made visibility open.',
    'Changed the minimum group size from none to 3.',
    'Made visibility private.',
    'Made visibility open.',
  ]);
});

test('a service account shows its sessions to admins, and counts as no person', async () => {
  const spending = (name: string, at: number) =>
    chunk(session(name, [request(name, { at })], { startedAt: at, repo: WEB }));
  await ship(owner, spending('before', NOON - DAY), spending('after', NOON));
  await ship(await server.serviceAccount(), spending('nightly', NOON));

  expect(await sessionsOf(admin)).toMatchObject([{ owner: { isService: true } }]);
  expect(await sessionsOf(member)).toEqual([]);

  const day = '?from=2026-06-10&to=2026-06-10';
  const { current } = await member.get(`spend/summary${day}`, spendSummarySchema);
  expect(current).toMatchObject({ people: 1, sessions: 2 });
  const coverage = await member.get(`coverage${day}`, coverageSchema);
  expect(coverage.current).toMatchObject({ people: 1, newPeople: 0 });
  expect((await member.get('repos/summary', repoSummarySchema)).repos[0]!.people).toBe(1);
  const { drivers } = await member.get(`spend/change${day}`, spendChangeSchema);
  expect(drivers.map(({ kind }) => kind)).toEqual(['activity']);
});

test('HTML, SQL and a formula stay text in every reply and export', async () => {
  const awkward = `=1+1<img src=x onerror=alert(1)>'); DROP TABLE sessions; --",@SUM(A1)`;
  const repo = `${awkward}/name`;
  await ship(owner, talking('awkward', { repo, branch: awkward }, awkward));
  const filter = new URLSearchParams({ repo, branch: awkward }).toString();
  const [listed] = await sessionsOf(owner, filter);
  expect(listed).toMatchObject({ repo, branch: awkward });
  const { entries } = await owner.get(`sessions/${listed!.id}/text`, sessionTextSchema);
  expect(entries[0]!.text).toBe(awkward);

  const repoId = (await owner.get('repos', repoListSchema)).repos[0]!.id;
  const headers = await owner.browser();
  const bodies: Record<string, string> = {};
  for (const target of await everyGet({ server, member: owner, admin }, [listed!.id, repoId])) {
    const reply = await server.call(target, headers);
    const body = await reply.text();
    if (!body.includes('DROP TABLE')) continue;
    expect(reply.headers.get('x-content-type-options')).toBe('nosniff');
    const type = reply.headers.get('content-type')!.replace(/^.*(json).*|^text\/|;.*/g, '$1');
    bodies[type] = (bodies[type] ?? '') + body;
  }
  const { json, csv, ...markup } = bodies;
  expect(json).toContain(JSON.stringify(repo));
  expect(csv).toContain(`,"'${repo.replaceAll('"', '""')}",`);
  expect(csv).not.toMatch(/(^|,)"?=/m);
  const codeFences = /^```text\n.*\n```$/gm;
  expect(Object.values(markup).join('\n').replace(codeFences, '')).not.toMatch(/(?<!\\)<img/);
});
