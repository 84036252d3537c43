import { join } from 'node:path';
import type { Action, Call, Subagent } from '../simulation/events';

export const SUBAGENT_TYPE = 'Explore';

export function agentIdOf(subagent: Subagent): string {
  return `a${subagent.id.replaceAll('-', '').slice(0, 16)}`;
}

export function toolUseIdOf(call: Call): string {
  return `toolu_${call.id}`;
}

export function toolUseBlock(call: Call, cwd: string): object {
  const [name, input] = toolOf(call.action, cwd);
  return { type: 'tool_use', id: toolUseIdOf(call), name, input };
}

/** The fields of each user line that answers a call. */
export function resultLines(call: Call): object[] {
  const block = {
    tool_use_id: toolUseIdOf(call),
    type: 'tool_result',
    content: resultText(call),
    is_error: call.failed,
  };
  const result = {
    message: { role: 'user', content: [block] },
    toolUseResult: call.subagent && { status: 'completed', agentId: agentIdOf(call.subagent) },
  };
  if (call.action.kind !== 'skill') return [result];
  // A skill's text follows its result, as a message from the harness.
  const content = [{ type: 'text', text: call.output }];
  return [result, { message: { role: 'user', content }, isMeta: true }];
}

function toolOf(action: Action, cwd: string): [name: string, input: object] {
  switch (action.kind) {
    case 'read':
      return ['Read', { file_path: join(cwd, action.path) }];
    case 'search':
      return ['Grep', { pattern: action.pattern }];
    case 'edit': {
      const { path, before, after } = action;
      return ['Edit', { file_path: join(cwd, path), old_string: before, new_string: after }];
    }
    case 'shell':
      return ['Bash', { command: action.command, run_in_background: action.background }];
    case 'poll':
      return ['TaskOutput', { task_id: `b${action.process}`, block: false }];
    case 'mcp':
      return [`mcp__${action.server}__${action.tool}`, action.input];
    case 'skill':
      return ['Skill', { skill: action.name }];
    case 'delegate':
      return ['Agent', { subagent_type: SUBAGENT_TYPE, prompt: action.task }];
  }
}

function resultText({ action, output, failed, running, linesCut }: Call): string {
  if (action.kind === 'skill') return `Launching skill: ${action.name}`;
  if (running !== undefined) return `Task b${running} is running.`;
  if (linesCut !== undefined) return `${output}\n\n... [${linesCut} lines truncated] ...`;
  if (!failed) return output;
  return action.kind === 'shell'
    ? `Exit code 1\n${output}`
    : `<tool_use_error>${output}</tool_use_error>`;
}
