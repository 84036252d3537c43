import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

/**
 * Runs a suite in the worker's own globals instead of a sandbox, so that it can use modules that
 * earlier suites loaded. What a suite or Jest itself changes there is put back afterwards.
 */
export default class SharedEnvironment {
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  #original = { console, exit: process.exit.bind(process), env: { ...process.env } };

  /** @param {import('@jest/environment').JestEnvironmentConfig} config */
  constructor({ projectConfig }) {
    this.fakeTimersModern = new ModernFakeTimers({ config: projectConfig, global: globalThis });
  }

  getVmContext() {
    return null;
  }

  setup() {
    return Promise.resolve();
  }

  teardown() {
    const { console, exit, env } = this.#original;
    this.fakeTimersModern.dispose();
    globalThis.console = console;
    process.exit = exit;
    for (const name of Object.keys(process.env)) {
      if (!(name in env)) Reflect.deleteProperty(process.env, name);
    }
    Object.assign(process.env, env);
    return Promise.resolve();
  }
}
