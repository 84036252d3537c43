import { z } from 'zod';
import { compiled } from '../../adapter/compiled';
import { EMPTY_CALL, type Draft } from '../../adapter/drafts';
import { countOrNull, optionalText } from '../../adapter/lenient';
import { canonicalInput, failureOf, mcpServerOf, type FailureNotices } from '../../adapter/tools';
import type { CallDetail } from '../../schemas/record';
import { flatten, type Block, type UserLine } from './line';

const TOOLS_BY_CATEGORY: readonly (readonly [CallDetail['category'], readonly string[]])[] = [
  ['read', ['Read', 'NotebookRead']],
  ['search', ['Grep', 'Glob', 'LS', 'LSP', 'ToolSearch']],
  ['edit', ['Edit', 'MultiEdit', 'Write', 'NotebookEdit']],
  ['shell', ['Bash', 'PowerShell']],
  ['poll', ['BashOutput', 'TaskOutput', 'AgentOutputTool']],
  ['web', ['WebFetch', 'WebSearch']],
  ['subagent', ['Task', 'Agent', 'Workflow']],
  ['skill', ['Skill', 'SlashCommand']],
  ['plan', ['TodoWrite', 'TaskCreate', 'TaskUpdate', 'TaskList', 'EnterPlanMode', 'ExitPlanMode']],
];

const CATEGORIES = new Map(
  TOOLS_BY_CATEGORY.flatMap(([category, tools]) => tools.map((tool) => [tool, category] as const)),
);

/** Tools whose description and timeout do not change what they do. */
const SELF_DESCRIBING: readonly CallDetail['category'][] = ['shell', 'poll', 'subagent'];

const inputSchema = z
  .object({
    command: optionalText,
    file_path: optionalText,
    notebook_path: optionalText,
    skill: optionalText,
    subagent_type: optionalText,
  })
  .catch({});

const INPUT = compiled(inputSchema);

export function callDraft(toolUseId: string, toolName: string, rawInput: unknown): Draft {
  const input = INPUT.parse(rawInput);
  const server = mcpServerOf(toolName);
  const category = server ? 'mcp' : (CATEGORIES.get(toolName) ?? 'other');
  const incidental = SELF_DESCRIBING.includes(category) ? ['description', 'timeout'] : [];
  const canonical = canonicalInput(rawInput, incidental);
  const command = category === 'shell' ? input.command : null;
  const path = input.file_path ?? input.notebook_path;
  return {
    kind: 'tool-call',
    toolName,
    toolUseId,
    text: command ?? canonical,
    files: path && (category === 'read' || category === 'edit') ? [{ path, access: category }] : [],
    call: {
      ...EMPTY_CALL,
      category,
      input: canonical,
      commands: command ? [command] : [],
      server,
      skill: category === 'skill' ? skillNameOf(input.skill ?? input.command) : null,
      subagent: category === 'subagent' ? (input.subagent_type ?? null) : null,
    },
  };
}

/** The name in `/name arguments`. */
export function skillNameOf(invocation: string | null | undefined): string | null {
  return /^\/?([^\s/]+)(\s|$)/.exec(invocation ?? '')?.[1] ?? null;
}

const FAILURES: FailureNotices = [
  ['refused', /^The user doesn't want to (proceed|take this action)|^User rejected/],
  ['interrupted', /^(Exit code \d+\n)?\[Request interrupted by user|^Interrupted by user/],
  ['cancelled', /^(<tool_use_error>)?(Sibling tool call errored|Cancelled)/],
  ['denied', /^(<tool_use_error>)?(Permission (to use|for this)|Claude requested permissions)/],
  ['denied', /^(PreToolUse:\S+ hook|This command requires approval)/],
  ['unread-file', /^(<tool_use_error>)?File has (not been read yet|been (unexpectedly )?modified)/],
  ['edit-mismatch', /^(<tool_use_error>)?(String to replace not found|Found \d+ matches of)/],
  ['not-found', /^(<tool_use_error>)?(File|Path|Directory) does not exist/],
  ['timeout', /^(Exit code \d+\n)?Command timed out/],
];

const EXIT_CODE = /^Exit code (-?\d{1,10})(\n|$)/;
const TRUNCATION =
  /^<persisted-output>|\[Output truncated|\[OUTPUT TRUNCATED|\[\d+ (characters|lines) truncated\]/;

export function resultDraft(
  toolUseId: string,
  block: Block,
  sideCopy: UserLine['toolUseResult'],
): Draft {
  const { text, images } = flatten(block.content);
  const isError = block.is_error === true;
  const exit = isError ? EXIT_CODE.exec(text) : null;
  const failure = sideCopy?.interrupted ? 'interrupted' : failureOf(text, FAILURES);
  return {
    kind: 'tool-result',
    toolUseId,
    isError,
    text: exit ? text.slice(exit[0].length) : text,
    result: {
      chars: text.length,
      images,
      truncated: TRUNCATION.test(text),
      exitCode: exit ? Number(exit[1]) : null,
      failure: isError ? failure : null,
      durationMs: countOrNull(sideCopy?.durationMs),
    },
  };
}
