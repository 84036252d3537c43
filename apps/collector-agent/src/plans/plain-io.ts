import { readSync, writeSync } from 'node:fs';
import { systemCodeOf } from '../errors';

// Standard input and output without Node's streams, which are slow to open and never close.

const CHUNK_BYTES = 64 * 1024;

/** Another process can have made a shared descriptor non-blocking. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // It is how Windows ends a pipe.
      if (systemCodeOf(error) === 'EOF') return 0;
      if (systemCodeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function* inputChunks(): Generator<Buffer> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const size = patiently(() => readSync(0, chunk));
    if (size === 0) return;
    yield chunk.subarray(0, size);
  }
}

/** The next command in a pipe need not read its input, so a failure is passed over. */
export function writeIfPossible(bytes: Buffer): void {
  try {
    for (let done = 0; done < bytes.length;) {
      const from = done;
      const size = patiently(() => writeSync(1, bytes, from));
      if (size === 0) return;
      done += size;
    }
  } catch (error) {
    if (systemCodeOf(error) === null) throw error;
  }
}
