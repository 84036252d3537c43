import { Decompress } from 'fzstd';
import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 64 * 1024;
// Small, because one compressed chunk is inflated whole and may grow a thousandfold.
const COMPRESSED_CHUNK_BYTES = 16 * 1024;

function* fileChunks(path: string, start: number, chunkBytes: number): Generator<Buffer> {
  const file = openSync(path, 'r');
  try {
    for (let position = start; ;) {
      const chunk = Buffer.allocUnsafe(chunkBytes);
      const length = readSync(file, chunk, 0, chunkBytes, position);
      if (length === 0) return;
      position += length;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

// Node's own zstd is missing from version 20, and later stops after the first frame.
function* inflatedChunks(path: string): Generator<Buffer> {
  const ready: Buffer[] = [];
  const inflater = new Decompress((data) => ready.push(Buffer.from(data)));
  for (const chunk of fileChunks(path, 0, COMPRESSED_CHUNK_BYTES)) {
    inflater.push(chunk);
    yield* ready.splice(0);
  }
  inflater.push(new Uint8Array(), true);
  yield* ready;
}

/** A file's content from `start` on. In a `.zst` file, positions count inflated bytes. */
export function* contentChunks(path: string, start: number): Generator<Buffer> {
  if (!path.endsWith('.zst')) {
    yield* fileChunks(path, start, CHUNK_BYTES);
    return;
  }
  let position = 0;
  for (const chunk of inflatedChunks(path)) {
    if (position + chunk.length > start) yield chunk.subarray(Math.max(0, start - position));
    position += chunk.length;
  }
}

/** Up to `length` bytes of content; fewer where the file ends first. */
export function contentSlice(path: string, start: number, length: number): Buffer {
  let slice = Buffer.alloc(0);
  for (const chunk of contentChunks(path, start)) {
    slice = Buffer.concat([slice, chunk.subarray(0, length - slice.length)]);
    if (slice.length === length) break;
  }
  return slice;
}
