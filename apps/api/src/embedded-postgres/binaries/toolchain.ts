import type { SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import type { Account } from '../account';
import { run } from '../run';
import { programIn } from './on-machine';

const PROGRAMS = ['initdb', 'pg_ctl', 'postgres'] as const;

/** One installation of PostgreSQL, run as one account. */
export class Toolchain {
  constructor(
    private readonly binDir: string,
    private readonly account: Account,
  ) {}

  /** Null when a program is missing, or when the account cannot run it. */
  async major(): Promise<number | null> {
    if (!PROGRAMS.every((name) => existsSync(programIn(this.binDir, name)))) return null;
    const banner = await this.run('postgres', ['--version']).catch(() => '');
    const major = /\(PostgreSQL\) (\d+)/.exec(banner)?.[1];
    return major ? Number(major) : null;
  }

  run(
    program: (typeof PROGRAMS)[number],
    args: string[],
    options: Pick<SpawnOptions, 'stdio'> = {},
  ): Promise<string> {
    const { PATH, LD_LIBRARY_PATH, SystemRoot, ComSpec } = process.env;
    return run(programIn(this.binDir, program), args, {
      ...options,
      ...this.account,
      // Out of reach of Ctrl-C, which would leave the database half started or half stopped.
      detached: process.platform !== 'win32',
      // The account may be unable to enter our own working directory.
      cwd: parse(this.binDir).root,
      // Neither our secrets nor the person's PG* settings reach the database.
      env: { PATH, LD_LIBRARY_PATH, SystemRoot, ComSpec, LC_ALL: 'C', TZ: 'UTC' },
    });
  }
}
