import { join } from 'node:path';
import type { Model } from '../cast/models';
import { Random } from '../random';
import {
  type Response,
  type Session,
  type SessionEvent,
  subagentsOf,
  type Usage,
} from '../simulation/events';
import { isoTime } from '../time';
import { checkoutPath } from './checkout';
import {
  agentIdOf,
  resultLines,
  SUBAGENT_TYPE,
  toolUseBlock,
  toolUseIdOf,
} from './claude-code-tools';
import { type HomeFile, jsonLines } from './home';

/** Claude Code cuts the name of a project's folder here. */
const MAX_PROJECT_NAME = 200;

interface ThreadSettings {
  cwd: string;
  model: Model;
  cacheMinutes: number;
  agentId?: string;
}

/** What is a line's own, without the fields that every line of a thread carries. */
interface Line {
  type: 'user' | 'assistant' | 'system';
  at: number;
  fields: object;
}

export function claudeCodeFiles(session: Session, home: string): HomeFile[] {
  const { plan, endedAt: modifiedAt } = session;
  const cwd = join(home, checkoutPath(plan.repository));
  const project = cwd.replace(/[^a-zA-Z0-9]/g, '-').slice(0, MAX_PROJECT_NAME);
  const stem = join('.claude', 'projects', project, session.id);

  // A fork's file opens with a copy of its origin's lines, ids and usage included.
  const events = [...(session.forkOf?.events ?? []), ...session.events];
  const main = { cwd, model: plan.model, cacheMinutes: plan.client.cacheMinutes };
  const files: HomeFile[] = [
    { path: `${stem}.jsonl`, content: transcript(session, main, events), modifiedAt },
  ];

  for (const call of subagentsOf(session.events)) {
    const { model, cacheMinutes, events } = call.subagent;
    const agentId = agentIdOf(call.subagent);
    const path = join(stem, 'subagents', `agent-${agentId}`);
    const content = transcript(session, { cwd, model, cacheMinutes, agentId }, events);
    const meta = { agentType: SUBAGENT_TYPE, toolUseId: toolUseIdOf(call) };
    files.push(
      { path: `${path}.jsonl`, content, modifiedAt },
      { path: `${path}.meta.json`, content: JSON.stringify(meta), modifiedAt },
    );
  }
  return files;
}

function transcript(session: Session, thread: ThreadSettings, events: SessionEvent[]): string {
  const lines: object[] = [];
  let previous: string | null = null;
  for (const event of events) {
    const ids = new Random(event.id);
    const origin = session.forkOf?.events.includes(event) ? session.forkOf : undefined;
    for (const { type, at, fields } of linesOf(event, thread)) {
      const uuid = ids.uuid();
      const isBoundary = event.kind === 'compaction' && type === 'system';
      lines.push({
        parentUuid: isBoundary ? null : previous,
        logicalParentUuid: isBoundary ? previous : undefined,
        isSidechain: thread.agentId !== undefined,
        agentId: thread.agentId,
        type,
        ...fields,
        uuid,
        timestamp: isoTime(at),
        cwd: thread.cwd,
        sessionId: session.id,
        version: session.plan.client.version,
        gitBranch: session.plan.branch,
        forkedFrom: origin && { sessionId: origin.id, messageUuid: uuid },
      });
      previous = uuid;
    }
  }
  return jsonLines(lines);
}

function linesOf(event: SessionEvent, thread: ThreadSettings): Line[] {
  const { at } = event;
  const system = (subtype: string, fields: object): Line => ({
    type: 'system',
    at,
    fields: { subtype, ...fields },
  });
  const user = (content: string, fields: object = {}): Line => ({
    type: 'user',
    at,
    fields: { message: { role: 'user', content }, ...fields },
  });

  switch (event.kind) {
    case 'prompt':
      return [user(event.text)];
    case 'response':
      return responseLines(event, thread);
    case 'compaction': {
      const compactMetadata = { trigger: 'auto', preTokens: event.tokensBefore };
      return [
        system('compact_boundary', { compactMetadata }),
        user(event.summary, { isCompactSummary: true }),
      ];
    }
    case 'overloaded': {
      const error = { status: 529, message: 'Overloaded' };
      return [system('api_error', { error, retryInMs: 8000, retryAttempt: 1, maxRetries: 10 })];
    }
    case 'turn-end':
      return thread.agentId ? [] : [system('turn_duration', { durationMs: event.durationMs })];
  }
}

/** Each block of a response has a line of its own, which repeats the whole usage. */
function responseLines(response: Response, thread: ThreadSettings): Line[] {
  const { at, usage, text, calls } = response;
  const id = response.id.replaceAll('-', '').slice(0, 24);
  const blocks = [
    ...(usage.thinking > 0 ? [{ type: 'thinking', thinking: '', signature: id }] : []),
    ...(text === null ? [] : [{ type: 'text', text }]),
    ...calls.map((call) => toolUseBlock(call, thread.cwd)),
  ];
  const messageOf = (block: object): object => ({
    model: thread.model.id,
    id: `msg_${id}`,
    role: 'assistant',
    content: [block],
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: usageOf(usage, thread),
  });
  return [
    ...blocks.map((block): Line => ({
      type: 'assistant',
      at,
      fields: { message: messageOf(block), requestId: `req_${id}` },
    })),
    ...calls.flatMap((call) =>
      resultLines(call).map((fields): Line => ({ type: 'user', at: call.endedAt, fields })),
    ),
  ];
}

function usageOf(usage: Usage, { model, cacheMinutes }: ThreadSettings): object {
  const forAnHour = cacheMinutes >= 60 ? usage.cacheWrite : 0;
  return {
    input_tokens: usage.uncached,
    cache_creation_input_tokens: usage.cacheWrite,
    cache_read_input_tokens: usage.cacheRead,
    output_tokens: usage.output,
    cache_creation: {
      ephemeral_5m_input_tokens: usage.cacheWrite - forAnHour,
      ephemeral_1h_input_tokens: forAnHour,
    },
    speed: model.speed,
  };
}
