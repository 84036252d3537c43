import type { RecordOf, SharedRecord } from './shared-record';

type Snapshot = RecordOf<'instructions'>;

export interface InstructionsInForce {
  record: Snapshot;
  /** The files were written after the session started, so it may have seen others. */
  assumed: boolean;
}

/** Only a deletion changes a snapshot and not its time, so of two the fuller one came first. */
function fullestFirst(left: Snapshot, right: Snapshot): number {
  return (
    right.alwaysOnChars - left.alwaysOnChars ||
    right.files.length - left.files.length ||
    Number(left.key > right.key) - Number(left.key < right.key)
  );
}

/** A session's latest snapshot from before it started, else its earliest. */
export function instructionsOf(
  records: readonly SharedRecord[],
  startedAt: number,
): InstructionsInForce | null {
  const snapshots = records.filter((record) => record.kind === 'instructions');
  const earlier = snapshots.filter(({ modifiedAt }) => modifiedAt <= startedAt);
  const assumed = earlier.length === 0;
  const distance = ({ modifiedAt }: Snapshot): number => Math.abs(modifiedAt - startedAt);
  const [record] = (assumed ? snapshots : earlier).sort(
    (left, right) => distance(left) - distance(right) || fullestFirst(left, right),
  );
  return record ? { record, assumed } : null;
}
