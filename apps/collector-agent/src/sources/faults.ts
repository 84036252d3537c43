import type { AgentStore } from '@burnwhy/normalize';
import { counted } from '../terminal/format';
import type { Progress } from './progress';

/** What could not be used of the transcripts. Each costs only itself. */
export interface Faults {
  malformedLines: number;
  oversizedLines: number;
  halfWrittenLines: number;
  /** Valid lines of a kind that this version does not know. */
  unknownEntries: number;
  unreadable: { path: string; reason: string }[];
}

export function faultsOf(stores: readonly AgentStore[], read: readonly Progress[]): Faults {
  const sum = (count: (progress: Progress) => number): number =>
    read.reduce((total, progress) => total + count(progress), 0);
  return {
    malformedLines: sum(({ tally }) => tally.malformed),
    oversizedLines: sum(({ tally }) => tally.oversized),
    halfWrittenLines: sum(({ halfWritten }) => Number(halfWritten)),
    unknownEntries: sum(({ tally }) => tally.unknown.reduce((all, { count }) => all + count, 0)),
    unreadable: [
      ...stores.flatMap((store) => store.unreadable),
      ...read.flatMap(({ path, unreadable }) => (unreadable ? { path, reason: unreadable } : [])),
    ],
  };
}

/** Unlike a corrupt file or a broken link, this hides data that can still be shipped. */
export function isForbidden(reason: string | null | undefined): boolean {
  return /^(EACCES|EPERM|EBUSY)\b/.test(reason ?? '');
}

/** Such as "2 malformed lines, 1 unreadable file"; empty when there is nothing to say. */
export function describeFaults(faults: Partial<Faults>): string {
  const parts: [number | undefined, string][] = [
    [faults.malformedLines, 'malformed line'],
    [faults.oversizedLines, 'oversized line'],
    [faults.halfWrittenLines, 'half-written line'],
    [faults.unknownEntries, 'unrecognised line'],
    [faults.unreadable?.length, 'unreadable file'],
  ];
  return parts.flatMap(([count, noun]) => (count ? counted(count, noun) : [])).join(', ');
}
