import type { Entry } from '../adapter/adapter';
import type { LogFormat } from '../agents/agent';
import { formatOf } from '../agents/registry';
import type { NormalizedRecord } from '../schemas/record';
import { contentSlice } from './bytes';
import { entryOf, splitLines } from './lines';
import { safeStep } from './reader';
import type { Source } from './source';

export const TAIL_BYTES = 256 * 1024;
/** A log's first lines say whose it is, and some agents never say so again. */
const HEAD_BYTES = 128 * 1024;
const HEAD_ENTRIES = 5;

export interface TailReading {
  /** False when something was skipped or rewritten, so that earlier readings no longer hold. */
  follows: boolean;
  records: NormalizedRecord[];
}

/**
 * Follows the end of a log, at a cost that does not depend on its size. The adapter has not seen
 * the middle, so the records tell what is happening, and must never be counted.
 */
export class LogTail {
  private state: unknown;
  private entries = 0;
  /** Null before the first reading. */
  private offset: number | null = null;
  private isInMidLine = false;

  private constructor(
    private readonly format: LogFormat<unknown>,
    private readonly source: Source,
    private readonly siblings: readonly Source[],
  ) {}

  /** Null for a source whose end cannot be read by itself. */
  static of(source: Source, siblings: readonly Source[]): LogTail | null {
    const format = formatOf(source);
    const isPlainLog = format.kind === 'log' && !source.path.endsWith('.zst');
    return isPlainLog ? new LogTail(format, source, siblings) : null;
  }

  /** The whole lines that are new, now that the file has this size. */
  readTo(size: number): TailReading {
    const known = this.offset;
    const follows = known !== null && size >= known && size - known <= TAIL_BYTES;
    let offset = follows ? known : this.startOver(size);
    const records: NormalizedRecord[] = [];
    for (const line of splitLines([contentSlice(this.source.path, offset, size - offset)])) {
      const entry = this.isInMidLine ? null : entryOf(line, this.entries);
      // A last line may be whole but for its newline.
      if (!line.terminated && entry?.fault !== null) break;
      offset += line.length;
      this.isInMidLine = false;
      if (entry) records.push(...this.advance(entry));
    }
    this.offset = offset;
    return { follows, records };
  }

  /** Gives the offset to read from. */
  private startOver(size: number): number {
    this.state = this.format.initialState(this.source, this.siblings);
    this.entries = 0;
    this.isInMidLine = size > TAIL_BYTES;
    if (!this.isInMidLine) return 0;

    const start = size - TAIL_BYTES;
    let read = 0;
    for (const line of splitLines([contentSlice(this.source.path, 0, HEAD_BYTES)])) {
      if (!line.terminated || read >= start || this.entries === HEAD_ENTRIES) break;
      read += line.length;
      const entry = entryOf(line, this.entries);
      if (entry) this.advance(entry);
    }
    // From the byte before, so that a line which begins just there is not taken for a cut one.
    return Math.max(start, read) - 1;
  }

  private advance(entry: Entry): NormalizedRecord[] {
    const { state, records } = safeStep(this.format.adapter, this.state, entry);
    this.state = state;
    this.entries++;
    return records;
  }
}
