import { join } from 'node:path';
import type { Model } from '../cast/models';
import {
  type Response,
  type Session,
  type SessionEvent,
  subagentsOf,
  type Usage,
} from '../simulation/events';
import { isoTime } from '../time';
import { checkoutPath, remoteOf } from './checkout';
import { callItem, messageItem, resultItems } from './codex-tools';
import { type HomeFile, jsonLines } from './home';

const CONTEXT_WINDOW = 258_400;

interface Thread {
  id: string;
  model: Model;
  events: SessionEvent[];
}

/** A session's own rollout, and one for each of its subagents. */
export function codexFiles(session: Session, home: string): HomeFile[] {
  const cwd = join(home, checkoutPath(session.plan.repository));
  const main = { id: session.id, model: session.plan.model, events: session.events };
  const threads = [main, ...subagentsOf(session.events).map((call) => call.subagent)];
  return threads.map((thread) => new Rollout(session, thread, cwd).file());
}

class Rollout {
  private readonly lines: object[] = [];
  private readonly total: Usage = {
    cacheRead: 0,
    cacheWrite: 0,
    uncached: 0,
    output: 0,
    thinking: 0,
  };
  private turnId = '';

  constructor(
    private readonly session: Session,
    private readonly thread: Thread,
    private readonly cwd: string,
  ) {}

  file(): HomeFile {
    const { id, events } = this.thread;
    const startedAt = events[0]?.at ?? this.session.plan.startedAt;
    this.open(startedAt);
    for (const event of events) this.add(event);

    const time = isoTime(startedAt);
    const name = `rollout-${time.slice(0, 19).replaceAll(':', '-')}-${id}.jsonl`;
    return {
      path: join('.codex', 'sessions', ...time.slice(0, 10).split('-'), name),
      content: jsonLines(this.lines),
      modifiedAt: this.session.endedAt,
    };
  }

  private open(at: number): void {
    const { id, plan, instructions } = this.session;
    const spawned = { subagent: { thread_spawn: { parent_thread_id: id, depth: 1 } } };
    this.write(at, 'session_meta', {
      id: this.thread.id,
      session_id: id,
      timestamp: isoTime(at),
      cwd: this.cwd,
      originator: 'codex-tui',
      cli_version: plan.client.version,
      source: this.thread.id === id ? 'cli' : spawned,
      model_provider: 'openai',
      git: { branch: plan.branch, repository_url: remoteOf(plan.person, plan.repository) },
    });
    const heading = `# AGENTS.md instructions for ${this.cwd}`;
    const text = `${heading}\n\n<INSTRUCTIONS>\n${instructions}\n</INSTRUCTIONS>`;
    this.write(at, 'response_item', messageItem('user', text));
  }

  private add(event: SessionEvent): void {
    const { at } = event;
    switch (event.kind) {
      case 'prompt':
        this.turnId = event.id;
        this.announce(at, 'task_started', { turn_id: event.id });
        this.write(at, 'turn_context', {
          turn_id: event.id,
          cwd: this.cwd,
          model: this.thread.model.id,
        });
        this.write(at, 'response_item', messageItem('user', event.text));
        this.announce(at, 'user_message', { message: event.text });
        break;
      case 'response':
        this.addResponse(event);
        break;
      case 'compaction':
        this.write(at, 'compacted', { message: event.summary, replacement_history: [] });
        this.announce(at, 'context_compacted', {});
        break;
      case 'overloaded':
        // Codex tries again without writing anything down.
        break;
      case 'turn-end':
        this.announce(at, 'task_complete', { turn_id: this.turnId, duration_ms: event.durationMs });
    }
  }

  /** The count of a response comes last, after the results of its calls. */
  private addResponse({ id, at, usage, text, calls }: Response): void {
    if (usage.thinking > 0) {
      this.write(at, 'response_item', { type: 'reasoning', summary: [], encrypted_content: id });
    }
    if (text !== null) {
      this.announce(at, 'agent_message', { message: text });
      this.write(at, 'response_item', messageItem('assistant', text));
    }
    for (const call of calls) this.write(at, 'response_item', callItem(call));
    for (const call of calls) {
      for (const item of resultItems(call)) this.write(call.endedAt, 'response_item', item);
    }

    for (const key of Object.keys(usage) as (keyof Usage)[]) this.total[key] += usage[key];
    const info = {
      total_token_usage: countsOf(this.total),
      last_token_usage: countsOf(usage),
      model_context_window: CONTEXT_WINDOW,
    };
    this.announce(calls.at(-1)?.endedAt ?? at, 'token_count', { info });
  }

  private announce(at: number, type: string, fields: object): void {
    this.write(at, 'event_msg', { type, ...fields });
  }

  private write(at: number, type: string, payload: object): void {
    this.lines.push({ timestamp: isoTime(at), type, payload });
  }
}

/** Codex counts the cache inside the input, and reasoning inside the output. */
function countsOf(usage: Usage): object {
  const input = usage.uncached + usage.cacheRead + usage.cacheWrite;
  return {
    input_tokens: input,
    cached_input_tokens: usage.cacheRead,
    cache_write_input_tokens: usage.cacheWrite,
    output_tokens: usage.output,
    reasoning_output_tokens: usage.thinking,
    total_tokens: input + usage.output,
  };
}
