import type { Model } from '../cast/models';
import type { SessionPlan } from './schedule';

// What happens in a session, in no agent's format.

export type Action =
  | { kind: 'read'; path: string }
  | { kind: 'search'; pattern: string }
  | { kind: 'edit'; path: string; before: string; after: string }
  | { kind: 'shell'; command: string; background?: true }
  | { kind: 'poll'; process: number }
  | { kind: 'mcp'; server: string; tool: string; input: Record<string, string> }
  | { kind: 'skill'; name: string }
  | { kind: 'delegate'; task: string; moves: Move[] };

export interface ToolUse {
  action: Action;
  output: string;
  durationMs: number;
  failed?: true;
  /** The id of a process that it left running. */
  running?: number;
  /** How many more lines there were than the agent let through. */
  linesCut?: number;
}

/** The tools that one response uses together. */
export type Move = ToolUse[];

export interface Call extends ToolUse {
  id: string;
  endedAt: number;
  subagent?: Subagent;
}

export interface Subagent {
  id: string;
  model: Model;
  cacheMinutes: number;
  events: SessionEvent[];
}

/** In tokens. The context is `cacheRead + cacheWrite + uncached`; `output` includes `thinking`. */
export interface Usage {
  cacheRead: number;
  cacheWrite: number;
  uncached: number;
  output: number;
  thinking: number;
}

export type Happening =
  | { kind: 'prompt'; text: string }
  | { kind: 'response'; usage: Usage; text: string | null; calls: Call[] }
  | { kind: 'compaction'; tokensBefore: number; summary: string }
  | { kind: 'overloaded' }
  | { kind: 'turn-end'; durationMs: number };

export type SessionEvent = Happening & { id: string; at: number };
export type Response = Extract<SessionEvent, { kind: 'response' }>;

export interface Session {
  id: string;
  plan: SessionPlan;
  instructions: string;
  events: SessionEvent[];
  endedAt: number;
  /** The session whose history this one starts from. */
  forkOf?: Session;
}

export function subagentsOf(events: readonly SessionEvent[]): (Call & { subagent: Subagent })[] {
  return events
    .flatMap((event) => (event.kind === 'response' ? event.calls : []))
    .filter((call): call is Call & { subagent: Subagent } => call.subagent !== undefined);
}
