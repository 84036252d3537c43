import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCodeOf } from '../errors';

const OWNER_ONLY = 0o600;
/** No write takes this long, so an older temporary file is a killed process's. */
const ABANDONED_MS = 3_600_000;

export function parseJsonFile(path: string): unknown {
  // Editors on Windows add a byte order mark, which `trim` removes.
  return JSON.parse(readFileSync(path, 'utf8').trim());
}

/** For files that can be made again: null when it is missing, damaged or of another shape. */
export function readJsonFile<Value>(
  path: string,
  schema: { parse: (value: unknown) => Value },
): Value | null {
  try {
    return schema.parse(parseJsonFile(path));
  } catch {
    return null;
  }
}

/** Leaves the old content or the new, whatever crashes. Only the owner can read it. */
export function writeJsonFile(path: string, value: unknown): void {
  writeTextFile(path, `${JSON.stringify(value)}\n`, OWNER_ONLY);
}

/** The same for any text and mode. */
export function writeTextFile(path: string, text: string, mode: number): void {
  replaceFile(path, text, mode, true);
  if (process.platform !== 'win32') withOpenFile(dirname(path), 'r', fsyncSync);
}

/** For what only saves time later, and is not worth a flush or failing for. */
export function writeJsonFileIfPossible(path: string, value: unknown): void {
  writeTextIfPossible(path, `${JSON.stringify(value)}\n`);
}

export function writeTextIfPossible(path: string, text: string): void {
  try {
    replaceFile(path, text, OWNER_ONLY, false);
  } catch (error) {
    if (systemCodeOf(error) === null) throw error;
  }
}

export function removeAbandonedWrites(folder: string): void {
  for (const name of readdirSync(folder).filter((one) => /\.\d+\.tmp$/.test(one))) {
    const file = join(folder, name);
    const writtenAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - writtenAt > ABANDONED_MS) rmSync(file, { force: true });
  }
}

function replaceFile(path: string, text: string, mode: number, flush: boolean): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    withOpenFile(temporary, 'w', (file) => {
      writeFileSync(file, text);
      if (mode !== OWNER_ONLY) fchmodSync(file, mode);
      if (flush) fsyncSync(file);
    });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function withOpenFile(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags, OWNER_ONLY);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}
