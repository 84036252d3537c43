import { once } from 'node:events';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Toolchain } from './binaries';
import { EmbeddedPostgresError } from './error';
import type { Layout } from './layout';
import { lastLines, run } from './run';

/** Replaying the log after a crash, or the last checkpoint, can take long on a slow disk. */
const PATIENCE = '--timeout=600';

/** Backends outlive a killed postmaster until their query ends; a free port can get taken. */
const PASSING_FAILURES = /shared memory block .* is still in use|could not bind/;
const START_ATTEMPTS = 60;
const RETRY_MS = 500;

/** PostgreSQL's main process. */
export class Postmaster {
  private readonly pidFile: string;
  private readonly logFile: string;

  constructor(
    private readonly layout: Layout,
    private readonly toolchain: Toolchain,
  ) {
    this.pidFile = join(layout.clusterDir, 'postmaster.pid');
    this.logFile = join(layout.clusterDir, 'postgres.log');
  }

  /**
   * `pg_ctl status` believes any process with the recorded id, even a zombie or a stranger that
   * was given the id after a crash. So look at what that process is.
   */
  async isRunning(): Promise<boolean> {
    const pid = Number.parseInt(await readOrEmpty(this.pidFile));
    if (!(pid > 0)) return false;
    const { clusterDir } = this.layout;
    switch (process.platform) {
      case 'linux':
        return (await readOrEmpty(`/proc/${pid}/cmdline`)).includes(`\0-D\0${clusterDir}\0`);
      case 'win32':
        return this.control('status').then(Boolean, () => false);
      default:
        return (await psCommandLine(pid)).includes(` -D ${clusterDir} `);
    }
  }

  async start(): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      const failure = await this.tryToStart();
      if (failure === null) return;
      if (attempt === START_ATTEMPTS || !PASSING_FAILURES.test(failure)) {
        throw new EmbeddedPostgresError(
          `PostgreSQL did not start in ${this.layout.clusterDir}:\n${lastLines(failure)}`,
        );
      }
      await sleep(RETRY_MS);
    }
  }

  async stop(): Promise<void> {
    if (await this.isRunning()) await this.control('stop', '--mode=fast', PATIENCE);
  }

  /** Returns what PostgreSQL logged if it failed, else null. */
  private async tryToStart(): Promise<string | null> {
    const { clusterDir, portFile } = this.layout;
    // Keeping the last port keeps the URL of a running server good across a restart.
    const lastPort = Number(await readOrEmpty(portFile));
    const port = await probePort(lastPort).catch(() => probePort(0));
    await writeFile(portFile, String(port));
    await rename(this.logFile, `${this.logFile}.previous`).catch(() => undefined);
    // Safe even beside leftover backends, which PostgreSQL finds by their shared memory.
    await rm(this.pidFile, { force: true });

    const args = ['start', '-D', clusterDir, '-l', this.logFile, '-o', `-p ${port}`, PATIENCE];
    try {
      // The server would inherit pipes on Windows, and hold them open for as long as it runs.
      await this.toolchain.run('pg_ctl', args, { stdio: 'ignore' });
      return null;
    } catch {
      return (await readOrEmpty(this.logFile)) || 'It wrote no log. Check who owns that folder.';
    }
  }

  private control(...args: string[]): Promise<string> {
    return this.toolchain.run('pg_ctl', [...args, '-D', this.layout.clusterDir]);
  }
}

function readOrEmpty(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(() => '');
}

function psCommandLine(pid: number): Promise<string> {
  // Outside a UTF-8 locale, ps escapes the letters of a path that are not ASCII.
  const env = { LC_ALL: 'en_US.UTF-8' };
  return run('/bin/ps', ['-ww', '-o', 'args=', '-p', String(pid)], { env }).catch(() => '');
}

/** Fails if the port is taken. Port 0 finds a free one. */
async function probePort(port: number): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return address.port;
}
