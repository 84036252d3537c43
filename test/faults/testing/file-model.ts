import fc from 'fast-check';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { ClaudeLog } from '../../../fixtures/testing/claude-log';

const FOLDER = '.claude/projects/-srv-orchard';

const name = fc.constantFrom('first', 'second', 'third');
const lines = fc.integer({ min: 0, max: 3 });
/** How far into some bytes, in hundredths. */
const share = fc.oneof(fc.constant(100), fc.integer({ min: 0, max: 100 }));

export const fileOperation = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('append'), name, lines, share }) },
  fc.record({ kind: fc.constant('truncate'), name, share }),
  fc.record({ kind: fc.constant('rewrite at the same size'), name }),
  fc.record({ kind: fc.constant('recreate'), name, lines }),
  fc.record({ kind: fc.constant('delete'), name }),
  fc.record({ kind: fc.constantFrom('rename', 'copy', 'copy and truncate'), name, to: name }),
);
export type FileOperation = typeof fileOperation extends fc.Arbitrary<infer Value> ? Value : never;

/** Every file begins with this, which is longer than what the shipper compares of a beginning. */
const HEADER = new ClaudeLog('orchard').prompt('Count the pears. '.repeat(70)).text;

/** An agent's folder that is put through operations, and the plainest possible reading of it. */
export class FileModel {
  /** The rest of what was being written to each file. */
  private readonly unwritten = new Map<string, Buffer>();
  private readonly folder: string;
  private responses = 0;
  private clock = 1_780_000_000;

  constructor(home: string) {
    this.folder = join(home, FOLDER);
    fs.mkdirSync(this.folder, { recursive: true });
  }

  /** The output tokens of each whole response that is in a file now. No two have the same. */
  visible(): number[] {
    return fs
      .readdirSync(this.folder)
      .flatMap((file) => fs.readFileSync(join(this.folder, file), 'utf8').split('\n'))
      .flatMap((line) => {
        try {
          return (JSON.parse(line) as Response).message.usage.output_tokens;
        } catch {
          return [];
        }
      });
  }

  apply(operation: FileOperation) {
    const path = this.pathOf(operation.name);
    if (operation.kind === 'append') this.append(path, operation);
    else if (fs.existsSync(path)) this.alter(path, operation);
    // The system's clock may not tick between two operations.
    if (fs.existsSync(path)) fs.utimesSync(path, this.clock, ++this.clock);
  }

  private alter(path: string, operation: Exclude<FileOperation, { kind: 'append' }>) {
    const { size } = fs.statSync(path);
    this.unwritten.delete(path);
    switch (operation.kind) {
      case 'delete':
        fs.rmSync(path);
        break;
      case 'truncate':
        fs.truncateSync(path, Math.floor((size * operation.share) / 100));
        break;
      case 'rewrite at the same size':
        fs.writeFileSync(path, Buffer.from(HEADER + this.text(size / 400)).subarray(0, size));
        break;
      case 'recreate':
        fs.rmSync(path);
        this.append(path, { lines: operation.lines, share: 100 });
        break;
      case 'rename':
      case 'copy':
      case 'copy and truncate':
        this.move(operation.kind, path, this.pathOf(operation.to));
    }
  }

  private move(how: 'rename' | 'copy' | 'copy and truncate', from: string, to: string) {
    if (from === to) return;
    this.unwritten.delete(to);
    if (how === 'rename') fs.renameSync(from, to);
    else fs.cpSync(from, to, { preserveTimestamps: true });
    if (how === 'copy and truncate') fs.truncateSync(from);
  }

  private append(path: string, write: { lines: number; share: number }) {
    const bytes = Buffer.concat([
      this.unwritten.get(path) ?? this.openingOf(path),
      Buffer.from(this.text(write.lines)),
    ]);
    const cut = Math.floor((bytes.length * write.share) / 100);
    fs.appendFileSync(path, bytes.subarray(0, cut));
    this.unwritten.set(path, bytes.subarray(cut));
  }

  /** A writer that comes to a file begins it, or else begins a line. */
  private openingOf(path: string) {
    const content = fs.existsSync(path) ? fs.readFileSync(path, 'utf8') : '';
    return Buffer.from(content === '' ? HEADER : content.endsWith('\n') ? '' : '\n');
  }

  /** New responses, all of one length. */
  private text(count: number) {
    const log = new ClaudeLog('orchard');
    for (let index = 0; index < count; index++) {
      const output = 1000 + this.responses++;
      const content = [{ type: 'text', text: '梨 🍐' }];
      const line = { uuid: `line-${output}`, parentUuid: null };
      log.response(`${output}x`, [1, output], { content, line });
    }
    return log.text;
  }

  private pathOf(file: string) {
    return join(this.folder, `${file}.jsonl`);
  }
}

interface Response {
  message: { usage: { output_tokens: number } };
}
