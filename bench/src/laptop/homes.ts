import { groupsOf, sumOf } from '@burnwhy/contract';
import { contentChunks, splitLines, type Source } from '@burnwhy/normalize';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Input, Scope } from '../harness';

const OPENING_LINES = 8;
/** As in `.claude/projects/PROJECT`. */
const PROJECT_DEPTH = 2;

function newFile(home: string, path: string, content: Buffer): string {
  const file = join(home, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

function openingOf({ path }: Source): Buffer {
  const lines: Buffer[] = [];
  for (const { bytes } of splitLines(contentChunks(path, 0))) {
    if (lines.push(bytes) === OPENING_LINES) break;
  }
  return Buffer.concat(lines);
}

/** The first lines of the input's logs, again and again, each round in folders of its own. */
export function homeOfManyFiles(scope: Scope, { home, logs }: Input, files: number): string {
  const target = scope.folder();
  for (const [index, log] of logs.slice(0, files).entries()) {
    const opening = openingOf(log);
    for (let round = 0; round * logs.length + index < files; round++) {
      const segments = relative(home, log.path)
        .split(sep)
        .map((name, depth) =>
          depth === PROJECT_DEPTH && !name.endsWith('.jsonl') ? `${name}-${round}` : name,
        );
      newFile(target, join(...segments).replace(/\.jsonl$/, `-${round}.jsonl`), opening);
    }
  }
  return target;
}

/** The logs of the input's busiest agent, joined and repeated up to the size of the whole input. */
export function homeOfOneFile(scope: Scope, { home, logs, bytes }: Input): string {
  const sizeOf = (group: Source[]): number => sumOf(group, ({ size }) => size);
  const [own] = groupsOf(logs, ({ agent }) => agent).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!own || sizeOf(own) === 0) throw new Error(`${home} has only empty logs.`);
  const [shallowest = ''] = own.map(({ path }) => path).sort((a, b) => a.length - b.length);
  const target = scope.folder();
  const file = newFile(target, relative(home, shallowest), Buffer.alloc(0));
  for (let written = 0, index = 0; written < bytes; index++) {
    const { path, size } = own[index % own.length] ?? own[0];
    appendFileSync(file, Buffer.concat([...contentChunks(path, 0)]));
    written += size;
  }
  return target;
}
