import type { Flag, SharedSession } from '@burnwhy/contract';
import { describeFlag, type FlagDescription } from '@burnwhy/detectors';
import { ownSessionId } from '@burnwhy/normalize';

export interface ReportedFlag extends Flag, FlagDescription {
  agent: string;
  /** The agent's own id for where it happened. */
  sessionId: string;
  /** Differs from `sessionId` in a subagent that the agent keeps as a session of its own. */
  rootSessionId: string;
  repo: string | null;
}

export function reportedFlags(session: SharedSession, flags: readonly Flag[]): ReportedFlag[] {
  const { agent, nativeId, repo } = session;
  return flags.map((flag) => ({
    ...flag,
    ...describeFlag(flag),
    agent,
    sessionId: ownSessionId(agent, nativeId, flag.thread),
    rootSessionId: nativeId,
    repo: repo ?? null,
  }));
}

const SEVERITY_RANKS = { critical: 2, warning: 1, info: 0 };

export function isAtLeast({ severity }: Flag, least: Flag['severity']): boolean {
  return SEVERITY_RANKS[severity] >= SEVERITY_RANKS[least];
}

/** The most severe first, and among equals the dearest. */
export function worstFirst(left: Flag, right: Flag): number {
  return (
    SEVERITY_RANKS[right.severity] - SEVERITY_RANKS[left.severity] ||
    (right.usd ?? 0) - (left.usd ?? 0)
  );
}
