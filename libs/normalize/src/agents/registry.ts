import type { Agent } from './agent';
import { claudeCode } from './claude-code/discovery';
import { codex } from './codex/discovery';

export const AGENTS: readonly Agent<unknown>[] = [claudeCode, codex];

export function agentOf(id: string): Agent<unknown> {
  const agent = AGENTS.find(({ dialect }) => dialect.id === id);
  if (!agent) throw new Error(`No agent is called "${id}".`);
  return agent;
}
