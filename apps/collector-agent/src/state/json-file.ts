import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { systemCodeOf } from '../errors';

export function parseJsonFile(path: string): unknown {
  // Editors on Windows add a byte order mark, which `trim` removes.
  return JSON.parse(readFileSync(path, 'utf8').trim());
}

/** For files that can be made again: null when it is missing, damaged or of another shape. */
export function readJsonFile<Value>(path: string, schema: z.ZodType<Value>): Value | null {
  try {
    return schema.parse(parseJsonFile(path));
  } catch {
    return null;
  }
}

/** Leaves the old content or the new, whatever crashes. Only the owner can read it. */
export function writeJsonFile(path: string, value: unknown): void {
  replaceFile(path, value, true);
  if (process.platform !== 'win32') withOpenFile(dirname(path), 'r', fsyncSync);
}

/** For what only saves time later, and is not worth a flush or failing for. */
export function writeJsonFileIfPossible(path: string, value: unknown): void {
  try {
    replaceFile(path, value, false);
  } catch (error) {
    if (systemCodeOf(error) === null) throw error;
  }
}

function replaceFile(path: string, value: unknown, flush: boolean): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    withOpenFile(temporary, 'w', (file) => {
      writeFileSync(file, `${JSON.stringify(value)}\n`);
      if (flush) fsyncSync(file);
    });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function withOpenFile(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags, 0o600);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}
