import { cleanEnv, type Child, type Env, type Measured } from './child';
import type { Scope } from './scope';

/** `burnwhy` reading a home, with its own files elsewhere, so that it never writes there. */
export class Laptop {
  readonly env: Env;

  constructor(
    private readonly scope: Scope,
    readonly home: string,
    env: Env = {},
  ) {
    this.env = cleanEnv(home, { BURNWHY_HOME: scope.folder(), ...env });
  }

  start(...args: string[]): Child {
    return this.scope.start('bin/burnwhy.js', args, this.env);
  }

  run(...args: string[]): Promise<Measured> {
    return this.start(...args).finished();
  }

  async connect(url: string, shipToken: string): Promise<this> {
    await this.run('connect', url, '--token', shipToken);
    return this;
  }
}
