import { recordIdentity, type SharedRecord } from '@burnwhy/contract';

/**
 * Names a record within its session, in a third of the room that its key takes. It is two FNV-1a
 * hashes with different primes, cut to the 52 bits that a number holds, and is never zero.
 */
export function refOf(record: Pick<SharedRecord, 'thread' | 'key'>): number {
  const identity = recordIdentity(record);
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let index = 0; index < identity.length; index++) {
    const unit = identity.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}
