import type { Action, Call } from '../simulation/events';
import { SECOND } from '../time';

const TOKENS_A_LINE = 16;

export function messageItem(role: 'user' | 'assistant', text: string): object {
  const type = role === 'user' ? 'input_text' : 'output_text';
  return { type: 'message', role, content: [{ type, text }] };
}

export function callItem({ id, action }: Call): object {
  const call_id = `call_${id}`;
  if (action.kind === 'edit') {
    return { type: 'custom_tool_call', call_id, name: 'apply_patch', input: patchOf(action) };
  }
  const [name, input] = functionOf(action);
  return { type: 'function_call', name, arguments: JSON.stringify(input), call_id };
}

export function resultItems(call: Call): object[] {
  const { action, output, subagent } = call;
  const type = action.kind === 'edit' ? 'custom_tool_call_output' : 'function_call_output';
  const result = (text: string): object => ({ type, call_id: `call_${call.id}`, output: text });

  if (subagent) {
    // The call returns the child's id, and its report arrives as a message.
    const report = `<subagent_notification>\n${output}\n</subagent_notification>`;
    return [result(JSON.stringify({ agent_id: subagent.id })), messageItem('user', report)];
  }
  if (action.kind === 'mcp') return [result(output)];

  const wallTime = `Wall time: ${(call.durationMs / SECOND).toFixed(1)} seconds`;
  const exitCode = call.failed ? 1 : 0;
  if (action.kind === 'edit') {
    return [result(`Exit code: ${exitCode}\n${wallTime}\nOutput:\n${output}`)];
  }
  const status =
    call.running === undefined
      ? `Process exited with code ${exitCode}`
      : `Process running with session ID ${call.running}`;
  const header = `Chunk ID: ${call.id.slice(0, 6)}\n${wallTime}\n${status}\nOutput:`;
  const cut =
    call.linesCut === undefined ? '' : `\n…${call.linesCut * TOKENS_A_LINE} tokens truncated…`;
  return [result(`${header}\n${output}${cut}`)];
}

/** Codex reads, searches and opens skills through the shell. */
function functionOf(action: Exclude<Action, { kind: 'edit' }>): [name: string, input: object] {
  switch (action.kind) {
    case 'read':
      return ['exec_command', { cmd: `nl -ba ${action.path}` }];
    case 'search':
      return ['exec_command', { cmd: `rg -l ${action.pattern}` }];
    case 'skill':
      return ['exec_command', { cmd: `cat .agents/skills/${action.name}/SKILL.md` }];
    case 'shell':
      return ['exec_command', { cmd: action.command }];
    case 'poll':
      return ['write_stdin', { session_id: action.process, chars: '' }];
    case 'mcp':
      return [`mcp__${action.server}__${action.tool}`, action.input];
    case 'delegate':
      return ['spawn_agent', { agent_type: 'explorer', message: action.task }];
  }
}

function patchOf({ path, before, after }: Extract<Action, { kind: 'edit' }>): string {
  const hunk = `@@\n${before.replace(/^/gm, '-')}\n${after.replace(/^/gm, '+')}`;
  return `*** Begin Patch\n*** Update File: ${path}\n${hunk}\n*** End Patch`;
}
