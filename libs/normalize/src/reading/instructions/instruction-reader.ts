import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { Dialect } from '../../schemas/dialect';
import type { InstructionGroup, Instructions } from '../../schemas/instructions';
import type { Machine } from '../discover';
import { Survey } from './survey';

/** Finds the instruction files that agents load. It keeps each answer, so make one for each pass. */
export class InstructionReader {
  private readonly answers = new Map<string, Instructions | null>();

  constructor(private readonly machine: Machine) {}

  /** Null unless `directory` is an absolute path of this machine. No version means the latest. */
  read(dialect: Dialect, directory: string, version: string | null = null): Instructions | null {
    const groups = dialect.instructions.groups.filter((group) => isReadBy(version, group));
    const question = JSON.stringify([dialect.id, directory, groups.map(({ id }) => id)]);
    let answer = this.answers.get(question);
    if (answer === undefined) {
      const rules = { ...dialect.instructions, groups };
      answer = isDirectory(directory)
        ? new Survey(rules, resolve(directory), this.machine).run()
        : null;
      this.answers.set(question, answer);
    }
    return answer;
  }
}

function isReadBy(version: string | null, { since }: InstructionGroup): boolean {
  return !since || !version || version.localeCompare(since, 'en', { numeric: true }) >= 0;
}

function isDirectory(path: string): boolean {
  try {
    return isAbsolute(path) && statSync(path).isDirectory();
  } catch {
    return false;
  }
}
