import type { Model } from '../cast/models';
import { PROSE, REMARKS } from '../cast/phrases';
import type { Random } from '../random';
import { MINUTE, SECOND } from '../time';
import { Context } from './context';
import type { Action, Call, Happening, Move, SessionEvent, ToolUse } from './events';
import type { Text } from './text';

const MS_PER_OUTPUT_TOKEN = 18;
const SUBAGENT = { harnessTokens: 12_000, cacheMinutes: 5 };

export interface Turn {
  prompt: string;
  moves: Move[];
  reply: string;
  /** The provider turns its first request away. */
  overloaded?: boolean;
}

interface ThreadOptions {
  startedAt: number;
  model: Model;
  subagentModel: Model;
  harnessTokens: number;
  instructions: string;
  cacheMinutes: number;
}

/** Plays turns against a clock and a context, which gives their events times and token counts. */
export class Thread {
  private events: SessionEvent[] = [];
  private clock: number;
  private readonly context: Context;

  constructor(
    private readonly options: ThreadOptions,
    private readonly text: Text,
    private readonly random: Random,
  ) {
    this.clock = options.startedAt;
    this.context = new Context(options, random);
  }

  get now(): number {
    return this.clock;
  }

  wait(ms: number): void {
    this.clock += ms;
  }

  play({ prompt, moves, reply, overloaded }: Turn): SessionEvent[] {
    const startedAt = this.clock;
    this.events = [];
    this.record({ kind: 'prompt', text: prompt });
    this.context.add(prompt);
    if (overloaded) {
      this.wait(this.random.between(2 * SECOND, 9 * SECOND));
      this.record({ kind: 'overloaded' });
      this.wait(this.random.between(10 * SECOND, MINUTE));
    }
    for (const move of moves) {
      this.respond(this.random.chance(0.2) ? this.text.oneOf(REMARKS) : null, move);
    }
    this.respond(reply, []);
    this.record({ kind: 'turn-end', durationMs: this.clock - startedAt });
    return this.events;
  }

  private respond(text: string | null, move: Move): void {
    if (this.context.size > this.options.model.compactAt) this.compact();
    const thinking = this.random.chance(0.4) ? this.random.around(1100, 0.9, 12_000) : 0;
    const written = [text, ...move.map(({ action }) => inputOf(action))].join('');
    const usage = this.context.request(this.clock, written, thinking);
    this.wait(this.random.around(2 * SECOND, 0.4) + usage.output * MS_PER_OUTPUT_TOKEN);

    const calls: Call[] = [];
    this.record({ kind: 'response', usage, text, calls });
    for (const use of move) calls.push(this.call(use));
  }

  private call(use: ToolUse): Call {
    const subagent = use.action.kind === 'delegate' ? this.delegate(use.action, use.output) : {};
    this.wait(use.durationMs);
    this.context.add(use.output);
    return { ...use, ...subagent, id: this.random.hex(24), endedAt: this.clock };
  }

  private delegate(
    { task, moves }: Extract<Action, { kind: 'delegate' }>,
    reply: string,
  ): Pick<Call, 'subagent'> {
    const model = this.options.subagentModel;
    const options = { ...this.options, ...SUBAGENT, model, startedAt: this.clock + SECOND };
    const child = new Thread(options, this.text, this.random);
    const events = child.play({ prompt: task, moves, reply });
    this.clock = child.now;
    const { cacheMinutes } = options;
    return { subagent: { id: this.random.uuid(), model, cacheMinutes, events } };
  }

  private compact(): void {
    const summary = this.text.lines(PROSE, this.random.around(9000, 0.3));
    this.wait(this.random.around(MINUTE, 0.3));
    this.record({ kind: 'compaction', tokensBefore: this.context.size, summary });
    this.context.compact(summary);
  }

  private record(happening: Happening): void {
    this.events.push({ ...happening, id: this.random.uuid(), at: this.clock });
  }
}

/** What the model writes to make a call. A subagent's moves are not its parent's output. */
function inputOf(action: Action): string {
  return action.kind === 'delegate' ? action.task : JSON.stringify(action);
}
