import { usageReportSchema } from '@burnwhy/contract';
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { REFRESH_MS } from '../../apps/web/src/api/refresh';
import { type Bench, formatDuration, Laptop, Server, timed } from './harness';

/** A long session, since analysis takes longer over those, and rests longer after them. */
const EARLIER_REPLIES = 2000;
const TRIALS = 5;

/** A line of a Claude Code transcript. */
function replyLine(sessionId: string, cwd: string): string {
  const id = randomUUID();
  const message = {
    id: `msg_${id}`,
    role: 'assistant',
    model: 'claude-sonnet-4-6',
    content: [{ type: 'text', text: 'The tests pass.' }],
    stop_reason: 'end_turn',
    usage: { input_tokens: 1000, output_tokens: 10 },
  };
  const timestamp = new Date().toISOString();
  const entry = { type: 'assistant', uuid: id, requestId: `req_${id}`, sessionId, cwd, timestamp };
  return `${JSON.stringify({ ...entry, message })}\n`;
}

/**
 * From a line in a transcript to the dashboard's totals, through `burnwhy run`. Each line is written
 * as the last one shows, and so has just missed one of the shipper's polls.
 */
export async function freshness({ scope, report }: Bench): Promise<void> {
  const [home, sessionId] = [scope.folder(), randomUUID()];
  const project = join(home, '.claude', 'projects', 'work');
  mkdirSync(project, { recursive: true });
  const server = await Server.start(scope);
  const laptop = await new Laptop(scope, home).connect(server.url, await server.token('ship'));
  const shipper = laptop.start('run');

  let written = 0;
  async function writeUntilShown(replies: number): Promise<void> {
    const lines = Array.from({ length: replies }, () => replyLine(sessionId, home));
    appendFileSync(join(project, `${sessionId}.jsonl`), lines.join(''));
    written += replies;
    await shipper.until('its line was counted', async () => {
      const { agents } = usageReportSchema.parse(await server.get('/api/v1/usage'));
      return agents['claude-code']?.total.requests === written;
    });
  }

  await writeUntilShown(EARLIER_REPLIES);
  let slowestMs = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    slowestMs = Math.max(slowestMs, await timed(() => writeUntilShown(1)));
  }
  report({
    label: "a line, until it is in the dashboard's totals",
    value: slowestMs + REFRESH_MS,
    unit: 'ms',
    atMost: 20_000,
    note: `${formatDuration(slowestMs)} to the API, and a page asks every ${formatDuration(REFRESH_MS)}`,
  });
}
