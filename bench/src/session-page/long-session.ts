import { ClaudeLog } from '../../../fixtures/testing/claude-log';
import { writeHome } from '../../../fixtures/testing/log';

/** Each is a request, a call and a result. With the prompts, that makes over 10,000 records. */
export const TURNS = 3300;
const TURNS_PER_PROMPT = 25;
const TURNS_PER_COMPACTION = 300;
const STARTUP_TOKENS = 20_000;
const TOKENS_PER_TURN = 500;

function callOf(turn: number): [tool: string, input: Record<string, string>] {
  const file_path = `/srv/orchard/src/row-${turn % 197}.ts`;
  const calls: ReturnType<typeof callOf>[] = [
    ['Read', { file_path }],
    ['Edit', { file_path, old_string: `crate ${turn}`, new_string: `barrel ${turn}` }],
    ['Grep', { pattern: `barrel ${turn}` }],
  ];
  return calls[turn % 4] ?? ['Bash', { command: `npm test -- row-${turn}` }];
}

/** Writes one invented session, all in its main thread, so that one timeline holds every turn. */
export function writeLongSession(home: string): string {
  const log = new ClaudeLog('long');
  for (let turn = 0; turn < TURNS; turn++) {
    const sinceCompaction = turn % TURNS_PER_COMPACTION;
    if (turn > 0 && sinceCompaction === 0) {
      log.line({
        type: 'system',
        subtype: 'compact_boundary',
        compactMetadata: { trigger: 'auto' },
      });
    }
    if (turn % TURNS_PER_PROMPT === 0) log.prompt(`Press the apples of row ${turn}.`);
    const cached = STARTUP_TOKENS + sinceCompaction * TOKENS_PER_TURN;
    log.call(`${turn}x`, ...callOf(turn), [0, 60, cached, TOKENS_PER_TURN]);
    log.result(`${turn}x`, `Row ${turn} is ripe.\n`.repeat(60), { isError: turn % 41 === 0 });
  }
  return writeHome(home, [log]);
}
