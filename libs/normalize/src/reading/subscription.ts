import { agentOf } from '../agents/registry';
import type { Account, LimitReading } from '../schemas/plan';
import type { AgentStore } from './discover';
import type { Machine } from './machine';

export interface Subscription {
  account: Account | null;
  reading: LimitReading | null;
}

/** What an agent's own files say of the plan that pays for it. No credential is read. */
export function subscriptionOf({ dialect, sources }: AgentStore, machine: Machine): Subscription {
  const agent = agentOf(dialect.id);
  return {
    account: agent.readAccount?.(machine) ?? null,
    reading: agent.readLimits?.(sources) ?? null,
  };
}
