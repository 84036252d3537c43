import type { Period } from '@burnwhy/contract';

export interface TrendPoint extends Period {
  /** One for each series. Null is unknown, which is not drawn as zero. */
  values: (number | null)[];
}
