import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf } from '../logging/log';
import { type Manifest, NotABackup, parseManifest } from './manifest';
import { DamagedBackup, Sections } from './sections';

/** Far more than any manifest, and little enough to read from a file that is no backup. */
const MAX_MANIFEST_BYTES = 1_000_000;

export interface Archive {
  manifest: Manifest;
  /** One for each of the manifest's tables. */
  sections: Sections;
}

async function* unzipped(input: Readable): AsyncGenerator<Buffer> {
  try {
    // A failure of the input reaches the loop below, through the last stream.
    yield* pipeline(input, createGunzip(), () => undefined) as AsyncIterable<Buffer>;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
    const reason = messageOf(error);
    throw reason === 'incorrect header check' ? new NotABackup() : new DamagedBackup(reason);
  }
}

export async function openArchive(input: Readable): Promise<Archive> {
  const sections = new Sections(unzipped(input));
  let start = Buffer.alloc(0);
  for await (const chunk of sections.next()) {
    start = Buffer.concat([start, chunk]);
    if (start.length > MAX_MANIFEST_BYTES) throw new NotABackup();
  }
  return { manifest: parseManifest(start.toString()), sections };
}
