import { UsageError } from '../config/usage-error';

/** COPY's own end mark, on a line by itself. COPY escapes any value that would look like it. */
export const SECTION_END = Buffer.from('\n\\.\n');

export class DamagedBackup extends UsageError {
  constructor(reason: string) {
    super(`The backup is damaged or cut short (${reason}).`);
  }
}

/** Splits a stream at each `SECTION_END`, and holds no more than a chunk of it. */
export class Sections {
  private unread: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer, unknown>) {}

  async *next(): AsyncGenerator<Buffer> {
    for (;;) {
      const end = this.unread.indexOf(SECTION_END);
      // Without a mark, the last bytes may be the start of one.
      const length = end >= 0 ? end : Math.max(0, this.unread.length - SECTION_END.length);
      if (length > 0) yield this.unread.subarray(0, length);
      if (end >= 0) {
        this.unread = this.unread.subarray(end + SECTION_END.length);
        return;
      }
      const chunk = await this.chunks.next();
      if (chunk.done) throw new DamagedBackup('it ends too early');
      this.unread = Buffer.concat([this.unread.subarray(length), chunk.value]);
    }
  }

  /** Reads to the very end, which is where gzip checks its sum. */
  async finish(): Promise<void> {
    if (this.unread.length > 0 || !(await this.chunks.next()).done) {
      throw new DamagedBackup('it goes on after its last table');
    }
  }
}
