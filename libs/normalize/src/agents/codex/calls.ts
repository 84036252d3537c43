import { z } from 'zod';
import { compiled } from '../../adapter/compiled';
import { EMPTY_CALL, type Draft } from '../../adapter/drafts';
import { lenient, optionalText, parseJson } from '../../adapter/lenient';
import { canonicalInput, mcpServerOf, patchedFiles } from '../../adapter/tools';
import type { CallDetail, TouchedFile } from '../../schemas/record';
import type { ResponseItem } from './line';
import { quoted } from './quoting';
import { inspectScript } from './scripts';

export const SCRIPT_TOOL = 'exec';

const TOOLS_BY_CATEGORY: readonly (readonly [CallDetail['category'], readonly string[]])[] = [
  ['shell', ['shell', 'shell_command', 'exec_command', 'local_shell', 'container.exec']],
  ['edit', ['apply_patch']],
  ['read', ['read_file', 'view_image']],
  ['search', ['grep_files', 'list_dir', 'tool_search']],
  ['poll', ['write_stdin', 'wait', 'wait_agent']],
  ['web', ['web_search', 'web__run']],
  ['subagent', ['spawn_agent']],
  ['plan', ['update_plan']],
];

const CATEGORIES = new Map(
  TOOLS_BY_CATEGORY.flatMap(([category, tools]) => tools.map((tool) => [tool, category] as const)),
);

const INCIDENTAL_ARGUMENTS = [
  'justification',
  'max_output_tokens',
  'max_tokens',
  'timeout_ms',
  'yield_time_ms',
];

const commandSchema = lenient(z.union([z.string(), z.array(z.string())]));

const argumentsSchema = z
  .object({
    cmd: commandSchema,
    command: commandSchema,
    workdir: optionalText,
    chars: optionalText,
    input: optionalText,
    path: optionalText,
    file_path: optionalText,
    agent_type: optionalText,
  })
  .catch({});

const ARGUMENTS = compiled(argumentsSchema);

interface Call {
  toolName: string;
  text: string;
  files: TouchedFile[];
  call: CallDetail;
}

export function callDraft(toolUseId: string, item: ResponseItem): Draft {
  const isScript = item.name === SCRIPT_TOOL && typeof item.input === 'string';
  return {
    kind: 'tool-call',
    toolUseId,
    ...(isScript ? scriptCall(item.input ?? '') : directCall(item)),
  };
}

function directCall(item: ResponseItem): Call {
  const toolName = toolNameOf(item);
  const given = item.input ?? item.action ?? decoded(item.arguments);
  const args = ARGUMENTS.parse(given);
  const input = canonicalInput(given, INCIDENTAL_ARGUMENTS);
  const category = categoryOf(toolName, Boolean(args.chars));
  const command = category === 'shell' ? commandLineOf(args.cmd ?? args.command) : null;
  const isPatch = category === 'edit' || Boolean(command?.startsWith('apply_patch'));
  const path = category === 'read' ? (args.path ?? args.file_path) : null;
  const read: TouchedFile[] = path ? [{ path, access: 'read' }] : [];
  return {
    toolName,
    text: command ?? input,
    files: isPatch ? patchedFiles(command ?? args.input ?? input) : read,
    call: {
      ...EMPTY_CALL,
      category: isPatch ? 'edit' : category,
      input,
      commands: command && !isPatch ? [command] : [],
      directory: args.workdir ?? null,
      server: mcpServerOf(toolName),
      subagent: category === 'subagent' ? (args.agent_type ?? null) : null,
    },
  };
}

/** A script that uses a single tool is reported as a call of that tool. */
function scriptCall(source: string): Call {
  const { tools, commands, texts, sendsInput, canonical } = inspectScript(source);
  const categories = tools.map((tool) => categoryOf(tool, sendsInput));
  const weightiest = (['edit', 'shell'] as const).find((one) => categories.includes(one));
  const category = weightiest ?? categories[0] ?? 'other';
  return {
    toolName: (tools.length === 1 ? tools[0] : null) ?? SCRIPT_TOOL,
    text: source,
    files: category === 'edit' ? patchedFiles(texts.join('\n')) : [],
    call: {
      ...EMPTY_CALL,
      category,
      input: canonical,
      commands: categories.includes('shell') ? commands : [],
      server: category === 'mcp' ? mcpServerOf(tools[0] ?? '') : null,
    },
  };
}

function toolNameOf({ type, name, namespace }: ResponseItem): string {
  if (!name) return (type ?? '').replace(/_call$/, '');
  return namespace?.startsWith('mcp__') ? `${namespace.replace(/__$/, '')}__${name}` : name;
}

function categoryOf(toolName: string, sendsInput: boolean): CallDetail['category'] {
  if (mcpServerOf(toolName)) return 'mcp';
  if (toolName === 'write_stdin' && sendsInput) return 'shell';
  return CATEGORIES.get(toolName) ?? 'other';
}

/** `arguments` is JSON inside a string. */
function decoded(args: unknown): unknown {
  return typeof args === 'string' ? (parseJson(args) ?? args) : args;
}

function commandLineOf(command: string | string[] | null | undefined): string | null {
  if (!Array.isArray(command)) return command ?? null;
  const [program = '', flag = ''] = command.slice(-3);
  const isWrapped = command.length >= 3 && /^(-l?c|-command|\/c)$/i.test(flag);
  if (isWrapped && /sh(\.exe)?$|^-|powershell|cmd/i.test(program)) return command.at(-1) ?? null;
  return command.map(quoted).join(' ');
}
