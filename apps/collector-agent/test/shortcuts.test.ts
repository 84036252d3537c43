// Each way of saving time must give what reading everything in full gives.

import { calendarOf, LIST_PRICES_ONLY, type PriceSettings } from '@burnwhy/contract';
import { createPriceBook, usageFacts } from '@burnwhy/costs';
import { discoverStores, InstructionReader } from '@burnwhy/normalize';
import { eventsOf, parseQuery, textOf, type SessionView } from '@burnwhy/sessions';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ACCOUNTING_CASES } from '../../../fixtures/testing/accounting';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { buildFixtureHome } from '../../../fixtures/testing/databases';
import { writeHome } from '../../../fixtures/testing/log';
import { REPOSITORY, scratchDir } from '../../../test/support/processes';
import { readOn, usageContext } from '../src/history/cached-source';
import { localSessions } from '../src/history/local-sessions';
import { indexedUsage } from '../src/history/usage-index';
import { candidatesIn } from '../src/investigation/candidates';
import { FamilyReader } from '../src/investigation/family-reader';
import { Finder } from '../src/investigation/finder';
import { foundIn } from '../src/investigation/found';
import { hitsQuest } from '../src/investigation/quests';
import { textContext, Transcripts } from '../src/investigation/transcripts';
import { ownFolders } from '../src/machine/folders';
import { sourcesOf } from '../src/machine/stores';
import type { Job, Task } from '../src/threads/messages';
import { ThreadPool } from '../src/threads/thread-pool';

process.env.BURNWHY_HOME = scratchDir();
const folders = ownFolders();

const machineAt = (home: string) => ({ home, platform: 'linux', env: {}, own: folders }) as const;
const storesIn = (home: string) => discoverStores(machineAt(home));

function settingsWith(timeZone = 'UTC', prices: PriceSettings = LIST_PRICES_ONLY) {
  return { timeZone, calendar: calendarOf(timeZone), prices: createPriceBook(prices), rules: {} };
}

const settings = settingsWith();
const everyAgent = scratchDir();
buildFixtureHome(everyAgent);
const stores = storesIn(everyAgent);

describe('search', () => {
  const context = {
    ...textContext(folders, settings),
    instructions: new InstructionReader(machineAt(everyAgent)),
  };
  const transcripts = new Transcripts(sourcesOf(stores), context);
  const views = localSessions(transcripts.read).map((local): [string, SessionView] => [
    local.session.key,
    transcripts.viewOf(local, settings),
  ]);
  const byId = (left: { id: string }, right: { id: string }) => left.id.localeCompare(right.id);

  function foundInFull(text: string) {
    const { pick } = hitsQuest(parseQuery(text));
    const all = views.map(([key, view]) => foundIn(key, view, pick(view, settings)));
    return all.filter(({ items }) => items.length > 0);
  }
  const found = (text: string, limit?: number) =>
    new Finder({ timezone: 'UTC' }, stores).find(hitsQuest(parseQuery(text)), limit);

  test.each([
    'the',
    'the report',
    'is:error',
    'kind:result',
    'path:src',
    'cmd:test',
    'repo:orchard',
  ])('%s finds what the full views hold', (text) => {
    const expected = foundInFull(text);
    expect(expected.length).toBeGreaterThan(0);
    expect(found(text).sessions.sort(byId)).toEqual(expected.sort(byId));
  });

  test('a limit keeps the latest sessions, though every file is new', () => {
    const times = foundInFull('the').map(({ lastActiveAt }) => lastActiveAt);
    const { sessions, more } = found('the', 3);
    expect(sessions.map(({ lastActiveAt }) => lastActiveAt)).toEqual(
      times.sort((left, right) => right - left).slice(0, 3),
    );
    expect(more).toBe(true);
  });

  test('no name, day or message of a session rules out its own files', () => {
    const locals = new Map(localSessions(transcripts.read).map((one) => [one.session.key, one]));
    const missed = views.flatMap(([key, view]) => {
      const own = locals.get(key)!.sources;
      const queries = eventsOf(view).flatMap((event) => {
        const day = settings.calendar(event.at);
        const words = textOf(event)?.match(/\w+/g) ?? [];
        const call = event.kind === 'call' ? event : null;
        return [
          `after:${day} before:${day}`,
          words.slice(0, 3).join(' '),
          call && `tool:"${call.tool}"`,
          call?.server && `server:"${call.server}"`,
        ];
      });
      queries.push(view.branch && `branch:"${view.branch}"`);
      for (const { model } of view.threads.flatMap(({ turns }) => turns)) {
        queries.push(model && `model:"${model}"`);
      }
      return [...new Set(queries)].filter((text) => {
        if (!text) return false;
        const sieve = { query: parseQuery(text), admits: () => true, limit: Infinity };
        return candidatesIn(own, sieve).next().done;
      });
    });
    expect(missed).toEqual([]);
  });

  test.each([
    ['pears', 1],
    ['pears quinces', 0],
    ['tool:Bash', 1],
    ['tool:WebFetch', 0],
    ['branch:release', 0],
    ['model:opus', 0],
    ['after:2026-03-09', 0],
    ['before:2026-02-20', 0],
  ])('%s leaves %i of one log to be parsed', (text, count) => {
    const log = new ClaudeLog('sieved').prompt('pears').prompt('quinces').call('a', 'Bash', {});
    const sources = sourcesOf(storesIn(writeHome(scratchDir(), [log])));
    const sieve = { query: parseQuery(text), admits: () => true, limit: Infinity };
    expect([...candidatesIn(sources, sieve)]).toHaveLength(count);
  });
});

describe('a helper thread', () => {
  const script = pathToFileURL(join(REPOSITORY, 'dist/collector-agent/reader-thread.js'));
  const tasks = sourcesOf(stores).map((found): Task => ({ sources: [found] }));
  const context = usageContext(folders, true);
  const quest = { seeks: 'hits', query: parseQuery('the') } as const;
  const reader = new FamilyReader(folders, quest, settings);
  const jobs: [Job, (task: Task) => unknown][] = [
    [
      { kind: 'usage', folders, edition: 'test', skims: true },
      ({ sources }) => readOn(sources[0]!, null, 'test', context),
    ],
    [
      { kind: 'search', folders, quest, timeZone: 'UTC', rules: {}, language: 'en' },
      (task) => reader.read(task),
    ],
  ];

  async function resultsOf(job: Job, run: (task: Task) => unknown, from: URL) {
    const pool = new ThreadPool(tasks, job, 1, from);
    // Once it has ended, it has taken every task that it can.
    await once(pool.helpers[0]!.worker, 'exit').catch(() => undefined);
    let adopted = 0;
    const results = pool.results({
      checkouts: context.checkouts,
      doHere: (task) => JSON.stringify(run(task)),
      adopt: (json) => (adopted++, json),
    });
    return { results: [...results], adopted };
  }

  test.each(jobs)('gives what this one does, for logs alone (%#)', async (job, run) => {
    expect(await resultsOf(job, run, script)).toEqual({
      results: tasks.map((task) => JSON.stringify(run(task))),
      adopted: tasks.filter(({ sources }) => sources[0]!.source.kind === 'log').length,
    });
  });

  test('that cannot start leaves every task to this one', async () => {
    const path = ({ sources }: Task) => sources[0]!.source.path;
    expect(await resultsOf(jobs[0]![0], path, new URL('absent.js', script))).toEqual({
      results: tasks.map((task) => JSON.stringify(path(task))),
      adopted: 0,
    });
  });
});

describe('the usage index', () => {
  function expectRightUsage(home: string, under = settings) {
    const sources = sourcesOf(storesIn(home));
    const context = usageContext(folders, false);
    const inFull = localSessions(
      sources.map((found) => ({ found, cached: readOn(found, null, '', context) })),
    ).map(({ session, billed }) => [
      session.key,
      { session, facts: usageFacts(session, billed, under.prices, under.calendar) },
    ]);
    const indexed = indexedUsage(folders, sources, under)
      .flatMap(({ sessions }) => sessions)
      .map(({ session, facts }) => [session.key, { session, facts }]);
    expect(indexed).toHaveLength(inFull.length);
    expect(Object.fromEntries(indexed)).toEqual(Object.fromEntries(inFull));
  }

  test('is right for every agent and accounting case, at first and from its file', () => {
    const cases = ACCOUNTING_CASES.flatMap(({ files }) => files);
    for (const home of [everyAgent, writeHome(scratchDir(), cases)]) {
      expectRightUsage(home);
      expectRightUsage(home);
    }
  });

  test('follows forks, growth, rewrites, deletions, prices and the time zone', () => {
    const origin = new ClaudeLog('origin', { start: '2026-03-02T23:00:00Z' });
    origin.prompt().response('a', [10, 1], { stopReason: null }).response('b', [20, 2]);
    const fork = new ClaudeLog('fork', { start: '2026-03-04T09:00:00Z' });
    fork.copy(origin, { forkedFrom: { sessionId: 'origin' } }).response('a', [10, 7]);
    const helper = new ClaudeLog('origin', { agentId: 'helper' }).prompt().response('c', [5, 5]);
    const home = writeHome(scratchDir(), [fork, new ClaudeLog('apart').response('z', [1, 1])]);
    const changes = [
      () => undefined,
      () => writeHome(home, [origin]),
      () => writeHome(home, [helper]),
      () => writeHome(home, [origin.prompt('Again.', { gitBranch: 'next' }).response('d', [4, 4])]),
      () => (origin.lines.splice(2), writeHome(home, [origin])),
      () => rmSync(join(home, origin.path)),
    ];
    for (const change of changes) {
      change();
      expectRightUsage(home);
    }
    const aliases = [{ model: 'claude-sonnet-4-6', pricedAs: 'claude-haiku-4-5' }];
    expectRightUsage(home, settingsWith('UTC', { models: [], aliases }));
    expectRightUsage(home, settingsWith('Asia/Tokyo'));
  });
});
