import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeHome, type HomeFile } from '../../../../fixtures/testing/log';
import { discoverStores } from '../reading/discover';
import type { Source } from '../reading/source';
import { SourceReader } from '../reading/source-reader';
import type { NormalizedOf, NormalizedRecord } from '../schemas/record';

export const FIXTURES = join(__dirname, '../../../../fixtures');

const homes: string[] = [];
afterAll(() => {
  for (const home of homes) rmSync(home, { recursive: true, force: true });
});

export function homeWith(...files: HomeFile[]) {
  const home = mkdtempSync(join(tmpdir(), 'burnwhy-normalize-'));
  homes.push(home);
  return writeHome(home, files);
}

export function sourcesIn(home: string) {
  return discoverStores({ home, platform: 'linux', env: {} }).flatMap(({ sources }) => sources);
}

export function readWhole(source: Source, siblings: Source[] = []) {
  return [...new SourceReader(source, siblings, null).entries()].flat();
}

/** The records of the first file, with the others beside it. */
export function recordsOf(file: HomeFile, ...others: HomeFile[]) {
  const home = homeWith(file, ...others);
  const sources = sourcesIn(home);
  return readWhole(
    sources.find(({ path }) => path === join(home, file.path))!,
    sources,
  );
}

export function ofKind<Kind extends NormalizedRecord['kind']>(
  kind: Kind,
  records: NormalizedRecord[],
) {
  return records.filter((record): record is NormalizedOf<Kind> => record.kind === kind);
}
