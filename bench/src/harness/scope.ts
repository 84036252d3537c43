import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child, type Env } from './child';

/** This file runs as part of bench/dist/main.js. */
export const pathInRepository = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Owns what one case makes and starts, and clears it all away. */
export class Scope {
  private readonly undo: (() => unknown)[] = [];

  defer(action: () => unknown): void {
    this.undo.push(action);
  }

  /** A new, empty folder. */
  folder(): string {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'burnwhy-bench-')));
    // Under root, PostgreSQL runs as another user, who must be able to pass through.
    chmodSync(folder, 0o711);
    this.defer(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  /** Starts a Node program, given by its path in the repository. */
  start(script: string, args: string[], env: Env): Child {
    const child = new Child([pathInRepository(script), ...args], env);
    this.defer(() => child.stop());
    return child;
  }

  async close(): Promise<void> {
    for (let action = this.undo.pop(); action; action = this.undo.pop()) {
      await Promise.resolve().then(action).catch(console.error);
    }
  }
}
