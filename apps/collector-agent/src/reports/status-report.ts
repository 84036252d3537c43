import type { CustomRule } from '@burnwhy/contract';
import { patternFault } from '@burnwhy/detectors/custom-patterns';
import type { AgentStore } from '@burnwhy/normalize';
import { SourceCache } from '../history/source-cache';
import type { Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import { policyChanges, type PolicyChange } from '../shipping/policy-changes';
import { faultsOf, isForbidden, type Faults } from '../sources/faults';
import { isUnchanged, isUpToDate, patternsDigest, type Progress } from '../sources/progress';
import { readActivity, type Activity } from '../state/activity';
import { Checkpoints } from '../state/checkpoints';
import { cachedPolicy, readConnection } from '../state/connection';
import { isShipperRunning } from '../state/lock';

export interface AgentStatus extends Faults {
  id: string;
  name: string;
  locations: string[];
  sources: number;
  /** Sources with something that the server has not acknowledged. */
  pendingSources: number;
  rejectedRecords: number;
  /** The sources that hold malformed or oversized lines. */
  damaged: string[];
}

export interface StatusReport extends Activity {
  connected: boolean;
  server: string | null;
  email: string | null;
  running: boolean;
  /** The team's patterns. One with a `fault` does not compile, and is not applied. */
  customRules: (CustomRule & { fault: string | null })[];
  policyChanges: PolicyChange[];
  agents: AgentStatus[];
}

export async function statusReport(folders: Folders): Promise<StatusReport> {
  const connection = readConnection(folders);
  const policy = connection && cachedPolicy(folders);
  const checkpoints = policy && new Checkpoints(folders, policy.destination);
  const customRules = policy?.rules.custom ?? [];
  return {
    connected: connection !== null,
    server: connection?.url ?? null,
    email: policy?.email ?? null,
    running: await isShipperRunning(folders),
    ...readActivity(folders),
    customRules: customRules.map((rule) => ({ ...rule, fault: patternFault(rule.match) })),
    policyChanges: policyChanges(folders),
    agents: findStores().map((store) => agentStatus(folders, store, checkpoints, customRules)),
  };
}

function agentStatus(
  folders: Folders,
  store: AgentStore,
  checkpoints: Checkpoints | null,
  customRules: readonly CustomRule[],
): AgentStatus {
  const sources = sourcesOf([store]).map((found) => ({
    found,
    checkpoint: checkpoints?.read(found.source.path),
  }));
  // Faults are counted whether or not a source was shipped, so the unshipped ones are read now.
  const read: Progress[] = [];
  const unread = [];
  for (const { found, checkpoint } of sources) {
    if (checkpoint && isUpToDate(found, checkpoint.progress, customRules))
      read.push(checkpoint.progress);
    else unread.push(found);
  }
  const cache = SourceCache.ofUsage(folders);
  for (const found of unread) read.push(cache.read(found).progress);

  return {
    id: store.dialect.id,
    name: store.dialect.name,
    locations: store.locations,
    sources: sources.length,
    pendingSources: sources.filter(
      ({ found, checkpoint }) =>
        !isUnchanged(found, checkpoint?.progress.exhausted) ||
        isForbidden(checkpoint?.progress.unreadable) ||
        checkpoint?.progress.patterns !== patternsDigest(customRules),
    ).length,
    rejectedRecords: sources.reduce((sum, { checkpoint }) => sum + (checkpoint?.rejected ?? 0), 0),
    ...faultsOf([store], read),
    damaged: read
      .filter(({ tally }) => tally.malformed + tally.oversized > 0)
      .map(({ path }) => path),
  };
}
