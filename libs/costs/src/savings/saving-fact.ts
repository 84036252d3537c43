import type { SavingKind, ToolCategory } from '@burnwhy/contract';
import type { Scope } from '../facts/fact';

/** The three changes that alter what any other change is worth. */
export interface Switches {
  cache: boolean;
  compaction: boolean;
  model: boolean;
}

export const AS_RECORDED: Switches = { cache: false, compaction: false, model: false };

/** A fact's saving under each setting of the switches. */
export const COMBINATIONS = [
  { column: 'saved', cache: false, compaction: false, model: false },
  { column: 'savedCache', cache: true, compaction: false, model: false },
  { column: 'savedCompaction', cache: false, compaction: true, model: false },
  { column: 'savedCacheCompaction', cache: true, compaction: true, model: false },
  { column: 'savedModel', cache: false, compaction: false, model: true },
  { column: 'savedCacheModel', cache: true, compaction: false, model: true },
  { column: 'savedCompactionModel', cache: false, compaction: true, model: true },
  { column: 'savedAll', cache: true, compaction: true, model: true },
] as const;

/** The fields of a saving fact that can be summed. */
export const SAVING_MEASURES = [
  ...COMBINATIONS.map(({ column }) => column),
  /** Rebuilds avoided, results capped, threads started, compactions added or requests moved. */
  'occurrences',
  /** Their sizes as recorded. */
  'tokens',
  /** Occurrences whose size is an estimate. */
  'estimates',
  /** What was paid for the rebuilds avoided, or the requests moved. */
  'recordedUsd',
] as const;
export type SavingMeasure = (typeof SAVING_MEASURES)[number];

/** Those of them that are money. */
export const SAVING_DOLLARS = [...COMBINATIONS.map(({ column }) => column), 'recordedUsd'] as const;

export interface Lever {
  kind: SavingKind;
  /** As in the saving that it adds to. */
  name: string | null;
  /** A tool's category, which decides the setting that limits it. */
  category: ToolCategory | null;
}

/**
 * What one change would have saved in one session. Changes are made in a fixed order (cache,
 * compaction, model, then all cuts in size), and a fact holds what its own adds to the switches
 * before it. So any set of changes saves the sum of one column of each of their facts.
 */
export type SavingFact = Scope & Lever & Record<SavingMeasure, number>;

/** Saving facts, summed by every other field but the day and the repository, or any finer. */
export type SavingSum = Omit<SavingFact, 'day' | 'repo'>;

/** The same facts again, summed to tell where a saving is. */
export type SavingPlace = Pick<SavingFact, 'kind' | 'name' | 'agent' | 'repo' | 'saved'>;

function indexOf({ cache, compaction, model }: Switches): number {
  return Number(cache) + 2 * Number(compaction) + 4 * Number(model);
}

export function savedWith(sum: SavingSum, switches: Switches): number {
  return sum[(COMBINATIONS[indexOf(switches)] ?? COMBINATIONS[0]).column];
}

/** Works a value out once for each combination that is asked for. */
export function perCombination<Value>(
  compute: (switches: Switches) => Value,
): (switches: Switches) => Value {
  const values: Value[] = [];
  return (switches) => (values[indexOf(switches)] ??= compute(switches));
}
