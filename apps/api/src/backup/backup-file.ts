import { lstat, open, rename, rm } from 'node:fs/promises';
import type { Readable, Writable } from 'node:stream';
import { UsageError } from '../config/usage-error';
import { messageOf } from '../logging/log';

/** Stands for standard input or output, which is all that a read-only container has. */
export const STANDARD_STREAM = '-';

function refuse(verb: string, file: string): (error: unknown) => never {
  return (error) => {
    throw new UsageError(`Cannot ${verb} ${file}: ${messageOf(error)}`);
  };
}

/** The file appears only once it is whole, so a failure leaves an earlier backup as it was. */
export async function writeWhole<Result>(
  file: string,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  if (file === STANDARD_STREAM) {
    if (process.stdout.isTTY)
      throw new UsageError('A backup is binary. Redirect it, or name a file.');
    return write(process.stdout);
  }
  // The rename would fail on a folder only after all the work, and would replace a link or a device.
  const existing = await lstat(file).catch(() => null);
  if (existing && !existing.isFile()) {
    throw new UsageError(
      `Cannot write ${file}: it is not a regular file. Name a file, or ${STANDARD_STREAM} for standard output.`,
    );
  }
  const partial = `${file}.${process.pid}.partial`;
  // It holds password hashes, and the key that signs cookies.
  const handle = await open(partial, 'wx', 0o600).catch(refuse('write', file));
  try {
    const result = await write(handle.createWriteStream({ flush: true }));
    await rename(partial, file);
    return result;
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

export async function readerOf(file: string): Promise<Readable> {
  if (file === STANDARD_STREAM) return process.stdin;
  const handle = await open(file).catch(refuse('read', file));
  if ((await handle.stat()).isDirectory()) {
    await handle.close();
    throw new UsageError(`Cannot read ${file}: it is a folder.`);
  }
  return handle.createReadStream();
}
