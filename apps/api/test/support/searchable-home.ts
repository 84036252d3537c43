import { ClaudeLog } from '../../../../fixtures/testing/claude-log';
import { CodexLog, spawnedBy } from '../../../../fixtures/testing/codex-log';
import { Laptop } from '../../../../test/support/laptop';

export const HOSTILE = String.raw`100% o'clock'); DROP TABLE texts;-- a_b \d+ <b>$1</b> {x,y}`;

function press(cwd: string) {
  const file_path = `${cwd}/src/press/cider-mill.ts`;
  return new ClaudeLog('press', { cwd })
    .prompt('Rename parseHarvestDate, as in std::chrono.')
    .call('edit', 'Edit', { file_path, old_string: 'MAX_CRATES', new_string: 'crateLimit' })
    .result('edit', 'Edited.')
    .call('test', 'Bash', { command: 'npm test -- --grep ripeness' })
    .result('test', 'Connection\n  refused by ÉCOLE', { isError: true })
    .call('issue', 'mcp__tracker__create_issue', { title: 'Quince' })
    .result('issue', 'Filed.')
    .prompt('収穫レポートを週次にしてください')
    .response('done', [3, 60, 21_000, 400], {
      model: 'claude-opus-4-6',
      content: [
        { type: 'thinking', thinking: 'The medlars are late.' },
        { type: 'text', text: HOSTILE },
      ],
    });
}

function stuck(cwd: string) {
  const log = new ClaudeLog('stuck', { cwd, start: '2026-03-05T09:00:00Z' });
  log.prompt('Why is the connection slow? Nothing was refused.');
  for (let pass = 0; pass < 6; pass++) {
    const input = { file_path: `${cwd}/trees.csv` };
    log.call(`read${pass}x`, 'Read', input, [3, 60, 20_000 + pass * 400, 400]);
    log.result(`read${pass}x`, 'row 7: blight');
  }
  return log;
}

/** Four sessions: one of each kind of message, its fork, one that loops, and one with a subagent. */
export function searchableLaptop() {
  const laptop = new Laptop();
  const cwd = laptop.checkout('cider', 'git.example.com/grove/cider');
  const origin = press(cwd);
  const fork = new ClaudeLog('fork', { cwd, start: '2026-03-03T09:00:00Z' })
    .copy(origin, { forkedFrom: { sessionId: 'press' } })
    .prompt('Try the perry instead.')
    .response('perry', [3, 60, 22_000, 400]);
  const start = '2026-03-04T09:00:00Z';
  const parent = new CodexLog('parent', {}, start).turn('plan').prompt().reply().count([900, 20]);
  const scout = new CodexLog('scout', spawnedBy('parent'), start).turn('look').prompt('Scout.');
  scout.call('make', 'exec_command', { cmd: 'make scrumpy' });
  scout.output('make', 'Chunk ID: 1\nProcess exited with code 2\nOutput:\nno apples');
  laptop.write(origin, fork, stuck(cwd), parent, scout.count([1000, 30]));
  return laptop;
}
