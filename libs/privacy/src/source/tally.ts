import { MAX_ENTRY_TYPES, type SourceTally } from '@burnwhy/contract';
import type { NormalizedOf } from '@burnwhy/normalize/schemas';
import { entryTypeName, OTHER } from '../safe/names';

/** Counts a record that is no part of the conversation. The count is all of it that leaves. */
export function countInTally(
  tally: SourceTally,
  record: NormalizedOf<'bookkeeping' | 'unknown'>,
): void {
  if (record.kind === 'bookkeeping') countType(tally.bookkeeping, record.entryType);
  else if (record.reason === 'unrecognised') countType(tally.unknown, record.entryType);
  else tally[record.reason] += 1;
}

function countType(counts: SourceTally['unknown'], entryType: string): void {
  const name = entryTypeName(entryType);
  // The last place is kept for `other`.
  const fits = counts.length < MAX_ENTRY_TYPES - 1 || counts.some(({ type }) => type === name);
  const type = fits ? name : OTHER;
  const known = counts.find((entry) => entry.type === type);
  if (known) known.count += 1;
  else counts.push({ type, count: 1 });
}
