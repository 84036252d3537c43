import type { Case } from './harness';
import { localReports } from './local-reports';

/** By the names that `--only` takes, in the order in which they run. */
export const CASES: ReadonlyMap<string, Case> = new Map([['reports', localReports]]);
