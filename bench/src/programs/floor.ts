// The floor: one thread runs JSON.parse on every line of the files listed in the file it is given.

import { closeSync, openSync, readFileSync, readSync } from 'node:fs';

const NEWLINE = 0x0a;
let buffer = Buffer.allocUnsafe(4 * 1024 * 1024);

function parse(line: string): void {
  try {
    JSON.parse(line);
  } catch {
    // Real transcripts have damaged lines.
  }
}

function parseFile(path: string): void {
  const file = openSync(path, 'r');
  let kept = 0;
  for (;;) {
    if (kept === buffer.length) buffer = Buffer.concat([buffer], buffer.length * 2);
    const read = readSync(file, buffer, kept, buffer.length - kept, null);
    if (read === 0) break;
    const filled = buffer.subarray(0, kept + read);
    let start = 0;
    for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, start)) {
      parse(filled.toString('utf8', start, end));
      start = end + 1;
    }
    kept = filled.copy(buffer, 0, start);
  }
  if (kept > 0) parse(buffer.toString('utf8', 0, kept));
  closeSync(file);
}

const [list = ''] = process.argv.slice(2);
for (const path of JSON.parse(readFileSync(list, 'utf8')) as string[]) parseFile(path);
