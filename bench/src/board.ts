import { boardSchema, type BoardCard } from '@burnwhy/contract';
import { appendFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Laptop, type Bench } from './harness';

const TRANSCRIPT_BYTES = 200_000_000;
const RESULT = 'A line of a file that the agent has read.\n'.repeat(500);
const POLLS = 40;
const BETWEEN_POLLS_MS = 100;
const SESSION = 'long-running';

/** A session of Claude Code that is registered as busy, and whose transcript can be made to grow. */
class RunningSession {
  requests = 0;
  private readonly path: string;

  constructor(home: string) {
    for (const folder of ['projects/-work', 'sessions']) {
      mkdirSync(join(home, '.claude', folder), { recursive: true });
    }
    const { pid } = process;
    const registration = JSON.stringify({ pid, sessionId: SESSION, status: 'busy' });
    writeFileSync(join(home, `.claude/sessions/${pid}.json`), registration);
    this.path = join(home, `.claude/projects/-work/${SESSION}.jsonl`);
    this.write('user', { content: 'Read everything.' });
    while (statSync(this.path).size < TRANSCRIPT_BYTES) this.takeTurn();
  }

  /** Gives the command that it ran. */
  takeTurn(): string {
    const id = `turn_${String(++this.requests).padStart(20, '0')}`;
    const command = `cat part-${this.requests}`;
    this.write('assistant', {
      id: `msg_${id}`,
      model: 'claude-sonnet-4-6',
      content: [{ type: 'tool_use', id, name: 'Bash', input: { command } }],
      usage: { input_tokens: 5, output_tokens: 50, cache_read_input_tokens: 90_000 },
    });
    this.write('user', { content: [{ type: 'tool_result', tool_use_id: id, content: RESULT }] });
    return command;
  }

  private write(type: string, message: object): void {
    const [uuid, timestamp] = [`${type}-${this.requests}`, new Date().toISOString()];
    const line = { type, uuid, timestamp, sessionId: SESSION, cwd: '/work', message };
    appendFileSync(this.path, `${JSON.stringify(line)}\n`);
  }
}

/** Polls over HTTP from the moment that the board is up, with a new turn before each poll. */
export async function board({ scope, report }: Bench): Promise<void> {
  const home = scope.folder();
  const session = new RunningSession(home);
  const viewer = new Laptop(scope, home).start('board', '--no-browser');
  const link = new URL(await viewer.printed(/http:\S+(?=\n)/));
  const startedAt = performance.now();
  const headers = { authorization: `Bearer ${link.hash.replace('#secret=', '')}` };
  const poll = async (): Promise<{ ms: number; card: BoardCard | undefined }> => {
    const start = performance.now();
    const body: unknown = await (await fetch(new URL('/api/v1/board', link), { headers })).json();
    return { ms: performance.now() - start, card: boardSchema.parse(body).sessions[0] };
  };
  // The page comes first, as in a browser. It also pays for loading this program's HTTP client.
  await (await fetch(link)).text();

  const before = await viewer.usage();
  const times: number[] = [];
  let countedAt = Infinity;
  while (times.length < POLLS || countedAt === Infinity) {
    const command = session.takeTurn();
    const { ms, card } = await poll();
    if (card?.action?.text !== command) throw new Error(`A poll missed "${command}".`);
    if (card.analysis) countedAt = Math.min(countedAt, performance.now());
    else if (performance.now() - startedAt > 300_000) throw new Error('No cost was ever counted.');
    times.push(ms);
    await sleep(BETWEEN_POLLS_MS);
  }
  const cpuMs = ((await viewer.usage()).cpuMs - before.cpuMs) / times.length;
  const { analysis, task } = await viewer.until('the count caught up', async () => {
    const { card } = await poll();
    return card?.analysis?.isCurrent ? card : null;
  });
  if (analysis?.total.requests !== session.requests || task !== 'Read everything.') {
    throw new Error(`The card has ${analysis?.total.requests} of ${session.requests} requests.`);
  }

  times.sort((left, right) => left - right);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? NaN;
  const label = 'board poll beside 200 MB';
  report({
    label: `${label}, median`,
    value: at(0.5),
    unit: 'ms',
    atMost: 50,
    note: `${cpuMs.toFixed(1)} ms of CPU`,
  });
  report({
    label: `${label}, slowest`,
    value: at(1),
    unit: 'ms',
    atMost: 50,
    note: `of ${times.length}`,
  });
  report({
    label: 'board, until that cost is first shown',
    value: countedAt - startedAt,
    unit: 'ms',
  });
}
