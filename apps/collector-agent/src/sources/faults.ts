import { sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { AgentStore } from '@burnwhy/normalize';
import { joinFacts } from '../terminal/format';
import type { Progress } from './progress';

/** What could not be used of the transcripts. Each costs only itself. */
export interface Faults {
  malformedLines: number;
  oversizedLines: number;
  halfWrittenLines: number;
  /** Valid lines of a kind that this version does not know. */
  unknownEntries: number;
  unreadable: { path: string; reason: string; code?: string }[];
}

export type SourceFaults = Pick<Progress, 'path' | 'tally' | 'halfWritten' | 'unreadable'>;

/** Null for a sound source, so that a long history is not held in memory for nothing. */
export function faultsIn({ path, tally, halfWritten, unreadable }: Progress): SourceFaults | null {
  const skipped = tally.malformed + tally.oversized + tally.unknown.length;
  return skipped > 0 || halfWritten || unreadable ? { path, tally, halfWritten, unreadable } : null;
}

export function faultsOf(stores: readonly AgentStore[], read: readonly SourceFaults[]): Faults {
  return {
    malformedLines: sumOf(read, ({ tally }) => tally.malformed),
    oversizedLines: sumOf(read, ({ tally }) => tally.oversized),
    halfWrittenLines: sumOf(read, ({ halfWritten }) => Number(halfWritten)),
    unknownEntries: sumOf(read, ({ tally }) => sumOf(tally.unknown, ({ count }) => count)),
    unreadable: [
      ...stores.flatMap((store) => store.unreadable),
      ...read.flatMap(({ path, unreadable }) => (unreadable ? { path, ...unreadable } : [])),
    ],
  };
}

const PASSING_FAULTS = 'EACCES EPERM EBUSY ENOSPC EDQUOT EROFS EMFILE ENFILE'.split(' ');

/** Unlike a corrupt file or a broken link, this hides data that can still be shipped. */
export function isForbidden(fault: { code?: string } | null | undefined): boolean {
  return PASSING_FAULTS.includes(fault?.code ?? '');
}

/** Such as "2 malformed lines, 1 unreadable file"; empty when there is nothing to say. */
export function describeFaults(faults: Partial<Faults>): string {
  const {
    malformedLines: malformed = 0,
    oversizedLines: oversized = 0,
    halfWrittenLines: halfWritten = 0,
    unknownEntries: unknown = 0,
  } = faults;
  const files = faults.unreadable?.length ?? 0;
  return joinFacts(
    malformed > 0 &&
      t('{malformed, plural, one {# malformed line} other {# malformed lines}}', { malformed }),
    oversized > 0 &&
      t('{oversized, plural, one {# oversized line} other {# oversized lines}}', { oversized }),
    halfWritten > 0 &&
      t('{halfWritten, plural, one {# half-written line} other {# half-written lines}}', {
        halfWritten,
      }),
    unknown > 0 &&
      t('{unknown, plural, one {# unrecognised line} other {# unrecognised lines}}', { unknown }),
    files > 0 &&
      t('{files, plural, one {# unreadable file} other {# unreadable files}}', { files }),
  );
}
