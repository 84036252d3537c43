import { FAILURES, LOG, PAGE, PROSE, RULES, SKILLS } from '../cast/phrases';
import type { Stack } from '../cast/stacks';
import { snapshotCharsOn } from '../cast/story';
import { type Random, times } from '../random';
import { SECOND } from '../time';
import type { Action, Move, ToolUse } from './events';
import type { SessionPlan } from './schedule';
import type { Text } from './text';

/** Makes up single tool uses, with their output, for one session. */
export class Tools {
  readonly stack: Stack;
  private readonly files: string[];

  constructor(
    private readonly plan: SessionPlan,
    private readonly text: Text,
    private readonly random: Random,
  ) {
    this.stack = plan.repository.stack;
    this.files = times(24, () => text.fill(this.stack.file));
  }

  file(): string {
    return this.random.pick(this.files);
  }

  read(path = this.file()): ToolUse {
    const lines = this.code(this.random.around(1300, 0.9, 24_000)).split('\n');
    const numbered = lines.map((line, index) => `${index + 1}\t${line}`);
    return this.use({ kind: 'read', path }, numbered.join('\n'));
  }

  search(): ToolUse {
    const matches = times(this.random.around(4, 0.8), () => this.file());
    const pattern = this.text.fill('{verb}{Noun}');
    return this.use({ kind: 'search', pattern }, [...new Set(matches)].join('\n'));
  }

  edit(path = this.file()): ToolUse {
    const before = this.code(this.random.around(90, 0.7));
    const after = this.code(this.random.around(280, 0.9, 6000));
    return this.use({ kind: 'edit', path, before, after }, `Updated ${path}.`);
  }

  shell(command: string, output: string, seconds = 1): ToolUse {
    return this.use({ kind: 'shell', command }, output, seconds);
  }

  passing(command = this.text.fill(this.stack.test)): ToolUse {
    return this.shell(command, this.text.lines(LOG, this.random.around(350, 0.9, 9000)), 20);
  }

  failing(command: string): ToolUse {
    const output = this.text.lines(FAILURES, this.random.around(600, 0.6, 3000));
    return { ...this.shell(command, output, 20), failed: true };
  }

  check(): ToolUse {
    return this.passing(this.random.pick(this.stack.checks));
  }

  diff(): ToolUse {
    return this.shell('git diff', this.code(this.random.around(1200, 0.8, 12_000)));
  }

  commit(): ToolUse {
    const subject = this.text.fill('Let the {noun} {verb} in batches');
    const output = `[${this.plan.branch} ${this.random.hex(7)}] ${subject}`;
    return this.shell(`git add -A && git commit -m "${subject}"`, output);
  }

  ticket(): ToolUse {
    const input = { id: this.text.fill('ACME-{number}') };
    const output = this.text.lines(PROSE, this.random.around(1100, 0.5));
    return this.use({ kind: 'mcp', server: 'tracker', tool: 'get_ticket', input }, output, 2);
  }

  navigate(): ToolUse {
    const input = { url: this.text.fill('http://localhost:3000/{noun}/{number}') };
    const output = `Opened ${input.url}`;
    return this.use({ kind: 'mcp', server: 'browser', tool: 'navigate', input }, output, 3);
  }

  snapshot(): ToolUse {
    const usual = snapshotCharsOn(this.plan.repository, this.plan.storyDay);
    const output = this.text.lines(PAGE, this.random.around(usual, 0.3, 62_000));
    return this.use({ kind: 'mcp', server: 'browser', tool: 'snapshot', input: {} }, output, 2);
  }

  skill(): ToolUse {
    const name = this.random.pick(SKILLS);
    return this.use({ kind: 'skill', name }, this.text.lines(RULES, 2500));
  }

  delegate(moves: Move[]): ToolUse {
    const task = this.text.fill('Find every place where we {verb} the {noun}, and report back.');
    const report = this.text.lines(PROSE, this.random.around(1400, 0.4));
    return this.use({ kind: 'delegate', task, moves }, report);
  }

  private code(chars: number): string {
    return this.text.lines(this.stack.code, chars);
  }

  private use(action: Action, output: string, seconds = 0.1): ToolUse {
    return { action, output, durationMs: this.random.around(seconds * SECOND, 0.8) };
  }
}
