import { savingKindSchema, type FlagKind } from '@burnwhy/contract';

/** The flags that an agent can do something about, and that no saving accounts for. */
export const HABIT_KINDS = [
  'loop',
  'polling',
  'error-streak',
  'thrashing-command',
  'file-churn',
  'intent-drift',
  'stalled-call',
] as const satisfies FlagKind[];
export type HabitKind = (typeof HABIT_KINDS)[number];

export const FINDING_KINDS = [...savingKindSchema.options, ...HABIT_KINDS];
export type FindingKind = (typeof FINDING_KINDS)[number];
