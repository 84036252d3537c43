import type { Entry } from '../adapter/adapter';
import type { Skimming } from '../agents/agent';
import type { NormalizedRecord } from '../schemas/record';

/**
 * Tells, without parsing, the lines that a count of usage can do without. It passes over a line
 * only in the wake of a dated request: by then the session is known, and where it takes place.
 */
export class Skimmer<State> {
  private anchor: NormalizedRecord | null = null;
  private mattering: RegExp | null = null;

  constructor(private readonly rule: Skimming<State>) {}

  canPassOver(line: Buffer, state: State): boolean {
    if (!this.mattering || this.rule.needsEveryLine(state)) return false;
    // Latin-1 is a plain copy, several times as quick as decoding UTF-8.
    const bytes = line.toString('latin1');
    // A line that is cut short is read, so that it is reported.
    return isWholeObject(bytes) && !this.mattering.test(bytes);
  }

  pare(entry: Entry): void {
    this.rule.pare?.(entry);
  }

  /** Takes the records of each line that was read. */
  note(records: readonly NormalizedRecord[], state: State): void {
    for (const record of records) {
      if (this.anchor && !staysAt(this.anchor, record)) this.anchor = this.mattering = null;
      if (this.anchor || record.kind !== 'request' || record.timestamp === null) continue;
      this.mattering = this.rule.matteringAfter(record, state);
      this.anchor = this.mattering && record;
    }
  }
}

function isWholeObject(line: string): boolean {
  return line.startsWith('{') && (line.endsWith('}\n') || line.endsWith('}\r\n'));
}

const WHEREABOUTS = ['cwd', 'gitBranch', 'clientVersion'] as const;

function staysAt(anchor: NormalizedRecord, record: NormalizedRecord): boolean {
  return (
    record.sessionId === anchor.sessionId &&
    WHEREABOUTS.every((field) => record[field] === null || record[field] === anchor[field])
  );
}
