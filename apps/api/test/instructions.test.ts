import { repoContextSchema, repoSummarySchema, type SharedRecord } from '@burnwhy/contract';
import { API, chunk, DAY, keyOf, NOON, request, session, WEB } from './support/batches';
import { type Teammate, useServer } from './support/server';

const server = useServer();
let ada: Teammate;
let ben: Teammate;
beforeAll(async () => {
  [ada, ben] = [await server.teammate(), await server.teammate()];
});

function snapshot(chars: number, modifiedAt: number): SharedRecord {
  const file = { fingerprint: keyOf('file'), load: 'always' as const };
  return {
    kind: 'instructions',
    key: keyOf(`files-${chars}`),
    at: NOON,
    seq: 0,
    modifiedAt,
    files: [
      { ...file, scope: 'repo', path: 'CLAUDE.md', chars },
      { ...file, scope: 'user', path: 'CLAUDE.local.md', chars: 777 },
    ],
    alwaysOnChars: chars + 777,
    repoAlwaysOnChars: chars,
  };
}

function started(name: string, day: number, input: number, snapshots: SharedRecord[], repo = WEB) {
  const at = NOON + day * DAY;
  return chunk(
    session(name, [request(name, { at, usage: { input } }), ...snapshots], { startedAt: at, repo }),
  );
}

beforeEach(async () => {
  const [short, long] = [snapshot(4000, NOON + DAY / 2), snapshot(40_000, NOON + 1.5 * DAY)];
  await ada.ship(
    started('early', 0, 20_000, [short]),
    started('resent', 1, 21_000, [short, long]),
    started('bare', 1, 9000, [], API),
  );
  await ben.ship(started('backfilled', 1, 21_000, [long]), started('late', 2, 30_000, [long]));
  await server.analyse();
});

test("a repository's startup context stands beside the instructions that were in force", async () => {
  const { repos } = await ada.get('context/repos', repoContextSchema);
  expect(repos).toMatchObject([
    {
      repo: WEB,
      buckets: [
        { startup: { median: 20_000 }, instructionChars: 4000, instructionsAssumed: true },
        { sessions: 2, instructionChars: 4000, instructionsAssumed: false },
        { startup: { median: 30_000 }, instructionChars: 40_000, instructionsAssumed: false },
      ],
    },
    { repo: API, overall: { sessions: 1, instructionChars: null }, instructions: [] },
  ]);
  const summary = await ada.get('repos/summary?from=2026-06-12', repoSummarySchema);
  expect(summary.repos[0]).toMatchObject({
    name: WEB,
    startupContext: 30_000,
    instructionChars: 40_000,
  });
});

test("its files are the latest whatever the period, and never a person's own", async () => {
  const { repos } = await ben.get('context/repos?to=2026-06-10', repoContextSchema);
  expect(repos[0]!.instructions).toEqual([
    {
      agent: 'claude-code',
      alwaysOnChars: 40_000,
      files: [{ path: 'CLAUDE.md', load: 'always', chars: 40_000 }],
    },
  ]);
});
