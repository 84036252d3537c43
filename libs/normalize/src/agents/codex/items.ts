import { EMPTY_RESULT, promptDraft, UNRECOGNISED, type Draft } from '../../adapter/drafts';
import { callDraft, SCRIPT_TOOL } from './calls';
import { flatten, type ResponseItem } from './line';
import { outputDraft } from './outputs';
import type { State } from './state';

// `response_item` lines: what the model saw and what it produced.

const MAX_OPEN_CALLS = 32;

const INSTRUCTIONS = /^(# AGENTS\.md instructions|<user_instructions>)/;
const INJECTED =
  /^<(environment_context|subagent_notification|turn_aborted|user_action|user_shell_command|recommended_plugins|skill|goal_context|hook_prompt)\b/;

export interface ItemContext {
  /** Stands in for the id of a call that has none. */
  fallbackId: string;
  /** The earliest rollouts have no events, so their prompts are found only among the items. */
  hasEvents: boolean;
}

export function readItem(state: State, item: ResponseItem, context: ItemContext): Draft[] {
  const type = item.type ?? '';
  if (item.role === 'assistant' || type === 'reasoning' || type.endsWith('_call')) {
    state.sawModelOutput = true;
  }
  const { model } = state;
  switch (type) {
    case 'message':
      if (item.role !== 'assistant') return inputDrafts(item, context);
      return [{ kind: 'reply', model, text: flatten(item.content).text }];
    case 'agent_message':
      return [promptDraft('agent', flatten(item.content).text)];
    case 'reasoning':
      return [{ kind: 'thinking', model, text: flatten(item.summary).text }];
    case 'function_call':
    case 'custom_tool_call':
    case 'local_shell_call':
    case 'tool_search_call': {
      const id = item.call_id ?? item.id ?? context.fallbackId;
      const open = { id, isScript: item.name === SCRIPT_TOOL || item.name === 'wait' };
      state.openCalls = [...state.openCalls, { ...open, outcome: null }].slice(-MAX_OPEN_CALLS);
      return [{ model, ...callDraft(id, item) }];
    }
    case 'web_search_call':
    case 'image_generation_call': {
      // These run at the provider, and have no output line.
      const toolUseId = item.id ?? context.fallbackId;
      return [
        { model, ...callDraft(toolUseId, item) },
        { kind: 'tool-result', toolUseId, result: EMPTY_RESULT },
      ];
    }
    case 'function_call_output':
    case 'custom_tool_call_output':
    case 'tool_search_output': {
      if (!item.call_id) return [UNRECOGNISED];
      const open = state.openCalls.find(({ id }) => id === item.call_id);
      state.openCalls = state.openCalls.filter((call) => call !== open);
      return [outputDraft(item.call_id, item, open?.outcome ?? null)];
    }
    case 'compaction':
    case 'ghost_snapshot':
      return [];
    default:
      return [UNRECOGNISED];
  }
}

/** What a person typed is here too, but is taken from its event, where nothing is mixed in. */
function inputDrafts({ role, content }: ResponseItem, { hasEvents }: ItemContext): Draft[] {
  if (role !== 'user') return [promptDraft('injected', flatten(content).text)];
  return (content ?? []).flatMap(({ text }) => {
    if (!text) return [];
    if (INSTRUCTIONS.test(text)) return [promptDraft('instructions', text)];
    if (INJECTED.test(text)) return [promptDraft('injected', text)];
    return hasEvents ? [] : [promptDraft('human', text)];
  });
}
