import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serverStatusSchema, usageReportSchema } from '@burnwhy/contract';
import { Child } from '../support/child';
import { cleanEnv } from '../support/environment';
import { eventually } from '../support/eventually';
import { freePort, REPOSITORY, runBurnwhyServer, scratchDir } from '../support/processes';

const LAUNCHER = join(REPOSITORY, 'dist/launcher/main.js');
/** Out of the terminal's reach, the launcher needs this to stop when a test run is interrupted. */
const TETHER = join(REPOSITORY, 'dist/launcher/tether.js');

export const SIGN_IN_LINK = /http:\S+token=\S+(?=\n)/;

/** A machine on which to run the launcher: a home, a data directory and a port. */
export class Machine {
  readonly home = scratchDir();
  readonly dataDir = join(this.home, 'data');
  private readonly launched: Child[] = [];

  private constructor(readonly port: number) {}

  static async create() {
    return new Machine(await freePort());
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Leads a process group of its own, as a command typed at a terminal does. */
  launch(
    task: 'start' | 'demo' = 'start',
    env: Record<string, string> = {},
    nodeArgs: string[] = [],
  ) {
    const settings = { PORT: String(this.port), BURNWHY_DATA_DIR: this.dataDir, ...env };
    const child = new Child(process.execPath, [...nodeArgs, '--import', TETHER, LAUNCHER, task], {
      cwd: this.home,
      env: cleanEnv(this.home, settings),
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.launched.push(child);
    return child;
  }

  async shutDown() {
    await Promise.all(this.launched.map((child) => child.stop()));
  }

  /** Returns a way to ask for the team's usage, once analysis has caught up. */
  async reader(dataDir = this.dataDir) {
    const args = ['token', 'create', '--email=reader@example.com', '--scope=read'];
    const { stdout } = await runBurnwhyServer(args, { BURNWHY_DATA_DIR: dataDir });
    const headers = { authorization: `Bearer ${stdout.trim()}` };
    const get = async (path: string): Promise<unknown> =>
      (await fetch(`${this.url}/api/v1/${path}`, { headers })).json();
    return async (query = '') => {
      await eventually('analysis', async () => {
        return serverStatusSchema.parse(await get('status')).pendingSessions === 0;
      });
      return usageReportSchema.parse(await get(`usage${query}`)).agents;
    };
  }
}

/** A Claude Code session of one request, which has 100 output tokens. */
export function writeTranscript(configDir: string, number: number) {
  const sessionId = `00000000-0000-4000-8000-00000000000${number}`;
  const common = { sessionId, cwd: '/srv/shop', timestamp: '2026-03-02T10:00:00.000Z' };
  const entries = [
    { ...common, type: 'user', uuid: `u${number}`, message: { role: 'user', content: 'Hello' } },
    {
      ...common,
      type: 'assistant',
      uuid: `a${number}`,
      requestId: `req_${number}`,
      message: {
        id: `msg_${number}`,
        role: 'assistant',
        model: 'claude-sonnet-4-5',
        content: [{ type: 'text', text: 'Hi' }],
        usage: { input_tokens: 10, output_tokens: 100 },
      },
    },
  ];
  const folder = join(configDir, 'projects/-srv-shop');
  mkdirSync(folder, { recursive: true });
  const lines = entries.map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(join(folder, `${sessionId}.jsonl`), lines.join(''));
}
