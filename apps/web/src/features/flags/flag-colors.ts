import type { FlagKind } from '@burnwhy/contract';
import { assignColors } from '../../identity/colors';

/** There are more kinds than colours. These usually cost most, and keep theirs in every view. */
const USUAL: FlagKind[] = [
  'context-bloat',
  'cache-thrash',
  'error-streak',
  'loop',
  'instruction-bloat',
  'thrashing-command',
  'polling',
  'file-churn',
];

export function flagColors(shown: readonly { kind: FlagKind }[]): (kind: FlagKind) => string {
  return assignColors(
    USUAL,
    shown.map(({ kind }) => kind),
  );
}
