import { board } from './board';
import { dashboard } from './dashboard';
import { firstSync } from './first-sync';
import { freshness } from './freshness';
import type { Case } from './harness';
import { idleShipper } from './laptop/idle';
import { syncMemory } from './laptop/memory';
import { localReports } from './laptop/reports';
import { localSearch } from './laptop/search';
import { liveDevices, liveDevicesWithWorker } from './live';
import { serverSearch } from './server-search';
import { sessionPage } from './session-page';
import { statusLine } from './status-line';

/** By the names that `--only` takes, in the order in which they run. */
export const CASES: ReadonlyMap<string, Case> = new Map([
  ['reports', localReports],
  ['local-search', localSearch],
  ['memory', syncMemory],
  ['idle', idleShipper],
  ['session-page', sessionPage],
  ['server-search', serverSearch],
  ['board', board],
  ['statusline', statusLine],
  ['sync', firstSync],
  ['freshness', freshness],
  ['live', liveDevices],
  ['live-worker', liveDevicesWithWorker],
  ['dashboard', dashboard],
]);
