import { agentOf } from '../agents/registry';
import type { Account, LimitReading } from '../schemas/plan';
import type { AgentStore } from './discover';
import type { Machine } from './machine';

export interface Subscription {
  account: Account | null;
  reading: LimitReading | null;
}

export function accountOf(agent: string, machine: Machine): Account | null {
  return agentOf(agent).readAccount?.(machine) ?? null;
}

/** What an agent's own files say of the plan that pays for it. No credential is read. */
export function subscriptionOf({ dialect, sources }: AgentStore, machine: Machine): Subscription {
  return {
    account: accountOf(dialect.id, machine),
    reading: agentOf(dialect.id).readLimits?.(sources) ?? null,
  };
}
