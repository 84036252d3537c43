import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { homeWith } from '../testing/read';
import { discoverStores, type Machine } from './discover';

const homeOf = (...paths: string[]) => homeWith(...paths.map((path) => ({ path, text: '' })));

function found(home: string, machine: Partial<Machine> = {}) {
  return discoverStores({ home, platform: 'linux', env: {}, ...machine })
    .flatMap(({ sources }) => sources)
    .map(({ path }) => relative(home, path));
}

test('an agent that is not installed has no sources and no faults', () => {
  const stores = discoverStores({ home: homeOf(), platform: 'linux', env: {} });
  expect(stores.flatMap(({ sources, unreadable }) => [...sources, ...unreadable])).toEqual([]);
});

test('finds transcripts, and nothing else in the agents’ folders', () => {
  const transcripts = [
    '.claude/projects/p/s.jsonl',
    '.config/claude/projects/p/t.jsonl',
    '.config/Claude/local-agent-mode-sessions/x/.claude/projects/p/u.jsonl',
    '.codex/sessions/2026/01/01/rollout-a.jsonl',
    '.codex/archived_sessions/rollout-b.jsonl.zst',
  ];
  const others = [
    '.claude/history.jsonl',
    '.claude/projects/p/s/tool-results/1.jsonl',
    '.claude/projects/p/memory/notes.jsonl',
    '.config/Claude/local-agent-mode-sessions/x/audit.jsonl',
    '.codex/auth.json',
    '.codex/history.jsonl',
    '.codex/sessions/notes.jsonl',
  ];
  expect(found(homeOf(...transcripts, ...others))).toEqual(transcripts);
});

test("an agent's own variable replaces its default folders, unless it is empty", () => {
  const home = homeOf(
    '.claude/projects/p/a.jsonl',
    'work/projects/p/b.jsonl',
    '.codex/sessions/rollout-c.jsonl',
  );
  expect(found(home, { env: { CLAUDE_CONFIG_DIR: join(home, 'work'), CODEX_HOME: '' } })).toEqual([
    'work/projects/p/b.jsonl',
    '.codex/sessions/rollout-c.jsonl',
  ]);
});

test('a source keeps its name when it is archived and compressed', () => {
  const home = homeOf(
    '.codex/sessions/2026/01/01/rollout-a.jsonl',
    '.codex/archived_sessions/rollout-a.jsonl.zst',
  );
  const [, codex] = discoverStores({ home, platform: 'linux', env: {} });
  expect(codex?.sources.map(({ name }) => name)).toEqual(['rollout-a', 'rollout-a']);
});

test('follows links once, and reports a broken one', () => {
  const home = homeOf('.claude/projects/p/a.jsonl', 'elsewhere/b.jsonl');
  const projects = join(home, '.claude/projects');
  symlinkSync(projects, join(projects, 'p/loop'));
  symlinkSync(join(home, 'elsewhere'), join(projects, 'q'));
  symlinkSync(join(home, 'gone'), join(projects, 'p/broken.jsonl'));

  expect(found(home)).toEqual(['.claude/projects/p/a.jsonl', '.claude/projects/q/b.jsonl']);
  const [claude] = discoverStores({ home, platform: 'linux', env: {} });
  expect(claude?.unreadable).toMatchObject([{ path: join(projects, 'p/broken.jsonl') }]);
});
