import type { Machine } from '@burnwhy/normalize';
import { CommandError } from '../errors';
import { runProgram } from '../machine/programs';

/** What a service manager is asked to start. All paths are absolute. */
export interface Launch {
  node: string;
  command: string;
  settingsFile: string;
  /** Starts the three above, on systems that have a shell. */
  startScript: string;
}

/** One system's way to keep a program running for a person. */
export interface ServiceManager {
  id: 'systemd' | 'launchd' | 'task-scheduler';
  /** Where the definition belongs. */
  file: string;
  definitionOf(launch: Launch): Buffer;
  /** Has the definition started at each login, and starts it afresh now. */
  start(): void | Promise<void>;
  /** Stops it for good. What is not there is no failure. */
  remove(): void | Promise<void>;
  isEnabled(): boolean;
}

interface Control {
  succeeds: (...args: string[]) => boolean;
  must: (...args: string[]) => void;
}

/** The program through which a service manager is told what to do. */
export function controlBy({ env }: Machine, program: string, ...first: string[]): Control {
  return {
    succeeds: (...args) => runProgram(program, [...first, ...args], env).ok,
    must(...args) {
      const { ok, fault } = runProgram(program, [...first, ...args], env);
      if (ok) return;
      throw new CommandError(`"${[program, ...first, ...args].join(' ')}" failed: ${fault}.`);
    },
  };
}

export function xmlText(text: string): string {
  return text.replace(/[&<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
