import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { Laptop } from '../../../test/support/laptop';
import { runBurnwhy } from '../../../test/support/processes';
import type { AuditReport } from '../src/audit/audit-report';
import type { Finding } from '../src/recommend/finding';
import { contentOf } from '../src/skills/skill-file';
import { SKILLS } from '../src/skills/skills';

const ORCHARD = 'example.com/acme/orchard';

/** Four turns of 100,000 output tokens at $5 a million, each on a command that fails. */
function stuckSession(cwd: string) {
  const log = new ClaudeLog('stuck', { cwd, model: 'claude-haiku-4-5' }).prompt();
  for (const pass of ['a', 'b', 'c', 'd']) {
    log.call(pass, 'Bash', { command: 'make cider' }, [0, 100_000]);
    log.result(pass, 'Exit code 2\nno apples', { isError: true });
  }
  return log;
}

/** One result of 100,000 tokens, which forty more requests carry. */
function bloatedSession(cwd: string) {
  const log = new ClaudeLog('bloated', { cwd, start: '2026-04-01T10:00:00Z' }).prompt();
  log
    .call('look', 'mcp__scales__weigh_all', {}, [0, 10, 0, 1000])
    .result('look', 'k'.repeat(250_000));
  log.response('read', [0, 10, 1000, 100_000]);
  for (let turn = 10; turn < 50; turn++) log.response(`turn${turn}`, [0, 10, 101_000, 10]);
  return log;
}

function twoRepositories() {
  const laptop = new Laptop();
  const orchard = laptop.checkout('orchard', ORCHARD);
  laptop.write(
    stuckSession(orchard),
    bloatedSession(laptop.checkout('press', 'example.com/acme/press')),
  );
  return { laptop, orchard };
}

describe('recommend', () => {
  const { laptop } = twoRepositories();
  const findingsOf = async (...args: string[]) =>
    (await laptop.json<{ findings: Finding[] }>('recommend', ...args)).findings;

  test("turns the repository's flags into a task, and leaves other repositories out", async () => {
    const report = await laptop.json<{ findings: Finding[] }>('recommend', 'orchard');
    expect(report).toMatchObject({ repo: ORCHARD, sessions: 1, more: 0 });
    expect(report.findings).toEqual([
      expect.objectContaining({
        evidence: [expect.stringMatching(/^Session stuck, turns 1-4: .*4 times/)],
        task: expect.stringContaining('Session stuck'),
      }),
    ]);
  });

  test("turns a saving into the agent's own setting", async () => {
    const [finding, ...others] = await findingsOf('--all', '--kind', 'tool-output');
    expect(others).toEqual([]);
    expect(finding?.name).toBe('mcp__scales__weigh_all');
    expect(finding?.task).toContain('"MAX_MCP_OUTPUT_TOKENS": "2000"');
    expect(finding?.task).toMatch(/"2000" } }\n\S.*\n\nKeep all other settings\.$/);
    // 98,000 tokens, written once at $3.75 a million and read 40 times at $0.30.
    expect(finding?.usd).toBeCloseTo(0.098 * (3.75 + 40 * 0.3), 1);
    expect(await findingsOf('--all', '--kind', 'tool-output', '--to', '2026-03-31')).toEqual([]);
  });

  test('judges instruction files as they are now, and keeps their words inert', async () => {
    const rules = `# <img src=x> \u001B[2J\`\`\`\n${'Prune in winter. '.repeat(1000)}\n# Picking\nBy hand.`;
    const fresh = new Laptop({ path: 'plot/CLAUDE.md', text: rules });
    fresh.checkout('plot', ORCHARD);
    const markdown = await fresh.output('recommend', 'plot', '--markdown');
    expect(markdown.match(/^##+ .*/gm)).toEqual([
      '## Trim the always-on instructions to 2,000 tokens',
      '### Problem',
      '### Evidence',
      '### Recommendation',
      '### Task for the agent',
    ]);
    expect(markdown).toMatch(/^````text\n[^]*<img src=x>[^]*\n````$/m);
    expect(markdown + (await fresh.output('recommend', 'plot'))).not.toContain('\u001B');

    fresh.write({ path: 'plot/CLAUDE.md', text: 'Prune in winter.' });
    expect(await fresh.output('recommend', 'plot')).toMatch(/^Nothing to recommend/);
  });
});

describe('skills', () => {
  const [first, second, third] = SKILLS;
  if (!first || !second || !third) throw new Error('There are too few skills.');

  test('are installed where the agent finds them, and cost little until used', async () => {
    const { laptop } = twoRepositories();
    laptop.write({ path: 'orchard/src/press.ts', text: '' });
    await laptop.output('skills', 'install', 'codex', 'orchard/src');
    const audit = await laptop.json<AuditReport>('audit', 'context', 'orchard', '--agent', 'codex');
    expect(audit.agents[0]?.files.map(({ path }) => path).sort()).toEqual(
      SKILLS.map(({ name }) => `.agents/skills/${name}/SKILL.md`).sort(),
    );
    expect(audit.agents[0]?.estimatedAlwaysOnTokens).toBeLessThan(150);
  });

  test('are updated and removed unless edited, whatever their line endings', async () => {
    const { laptop, orchard } = twoRepositories();
    const folder = join(orchard, '.claude/skills');
    const pathOf = ({ name }: { name: string }) => join(folder, name, 'SKILL.md');
    await laptop.output('skills', 'install', 'claude-code', 'orchard');
    appendFileSync(pathOf(first), 'Ask the foreman first.\n');
    const edited = readFileSync(pathOf(first), 'utf8');
    writeFileSync(pathOf(second), contentOf({ ...second, body: 'Of an earlier version.\n' }));
    writeFileSync(pathOf(third), contentOf(third).replaceAll('\n', '\r\n'));

    const said = await laptop.output('skills', 'install', 'claude-code', 'orchard');
    expect(said.split('\n', 3).map((line) => line.slice(0, 12).trim())).toEqual([
      'Edited, kept',
      'Updated',
      'Up to date',
    ]);
    expect(readFileSync(pathOf(second), 'utf8')).toBe(contentOf(second));

    writeFileSync(join(folder, second.name, 'notes.md'), 'Ours.');
    await laptop.output('skills', 'uninstall', 'claude-code', 'orchard');
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual(
      [first.name, `${first.name}/SKILL.md`, second.name, `${second.name}/notes.md`].sort(),
    );
    expect(readFileSync(pathOf(first), 'utf8')).toBe(edited);
  });

  test("are never written into the agent's own folder in the home", async () => {
    const laptop = new Laptop({ path: '.git/config', text: '' });
    expect(await laptop.run('skills', 'install', 'claude-code')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not in a git checkout'),
    });
    expect(existsSync(join(laptop.home, '.claude'))).toBe(false);
  });

  test('name only commands that work', async () => {
    const { laptop } = twoRepositories();
    const named = SKILLS.flatMap(({ body }) => body.match(/(?<=`burnwhy )[^`]+/g) ?? []);
    expect(named.length).toBeGreaterThan(SKILLS.length);
    for (const command of new Set(named)) {
      const { code, stderr } = await runBurnwhy(command.split(' '), laptop);
      expect({ command, code, stderr }).toEqual({ command, code: 0, stderr: '' });
    }
  });
});
