import { listed } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Dialect, HookInstallation } from '@burnwhy/normalize';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { CommandError } from '../errors';
import { ownFolders } from '../machine/folders';
import { commandLine } from './command-line';
import { readHooksFile, type HooksFile } from './hooks-file';

export interface HookState {
  state: 'installed' | 'missing' | 'stale';
  file: string;
  /** Why it is stale, or why the file cannot be used. */
  reason: string | null;
}

const entrySchema = z.looseObject({ command: z.string() });

/** One agent's hook, as this copy of Burnwhy would install it. */
export class Installation {
  readonly file: string;

  /** Null for an agent that has no hook to install. */
  static of({ id, hook }: Dialect): Installation | null {
    return hook?.installation ? new Installation(id, hook.installation) : null;
  }

  private constructor(
    private readonly agent: string,
    private readonly plan: HookInstallation,
  ) {
    this.file = join(homedir(), plan.file);
  }

  /** Ours stay in their places, with any settings that a person gave them. */
  added(content: HooksFile): HooksFile {
    const hooks = { ...content.hooks };
    for (const event of new Set([...Object.keys(hooks), ...this.plan.events])) {
      const entries = hooks[event] ?? [];
      const command = this.commandFor(event);
      const first = entries.findIndex((entry) => this.isOurs(entry));
      hooks[event] = entries.flatMap((entry, index) => {
        if (index === first) return [{ ...entrySchema.parse(entry), command }];
        return this.isOurs(entry) ? [] : [entry];
      });
      if (first === -1 && this.plan.events.includes(event)) hooks[event].push({ command });
    }
    const lacking = Object.entries(this.plan.defaults).filter(([field]) => !(field in content));
    return { ...Object.fromEntries(lacking), ...content, hooks };
  }

  removed(content: HooksFile): HooksFile {
    if (!content.hooks) return content;
    const events = Object.entries(content.hooks).flatMap(([event, entries]) => {
      const others = entries.filter((entry) => !this.isOurs(entry));
      return others.length === 0 && entries.length > 0 ? [] : [[event, others] as const];
    });
    return { ...content, hooks: Object.fromEntries(events) };
  }

  stateIn({ hooks = {} }: HooksFile): Omit<HookState, 'file'> {
    const commandsAt = (event: string): string[] =>
      (hooks[event] ?? []).filter((entry) => this.isOurs(entry)).map(({ command }) => command);
    const { events } = this.plan;
    const lacking = events.filter((event) => commandsAt(event).length === 0);
    if (lacking.length === events.length) return { state: 'missing', reason: null };
    if (lacking.length > 0)
      return { state: 'stale', reason: t('it lacks {events}', { events: listed(lacking) }) };
    return events.every((event) => commandsAt(event).includes(this.commandFor(event)))
      ? { state: 'installed', reason: null }
      : { state: 'stale', reason: t('it names another Node, copy of Burnwhy or state folder') };
  }

  /** Everything is spelled out, since an app that the desktop starts has no shell's variables. */
  private commandFor(event: string): string {
    const program = [process.execPath, realpathSync(process.argv[1] ?? '')];
    const args = ['hook', this.agent, event, '--state', ownFolders().state];
    return commandLine([...program, ...args], process.platform);
  }

  private isOurs(entry: unknown): entry is z.infer<typeof entrySchema> {
    const command = entrySchema.safeParse(entry).data?.command ?? '';
    return new RegExp(`\\bburnwhy(\\.js|\\.cmd)?['"]? hook ${this.agent}\\b`).test(command);
  }
}

/** Null for an agent that has no hook to install. */
export function hookStateOf(dialect: Dialect): HookState | null {
  const installation = Installation.of(dialect);
  if (!installation) return null;
  const { file } = installation;
  try {
    return { file, ...installation.stateIn(readHooksFile(file)) };
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return { file, state: 'missing', reason: error.message };
  }
}
