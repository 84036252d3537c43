import type { Skimming } from '../agent';
import { SYNTHETIC_MODEL } from './requests';
import type { State } from './state';

// Usage is on the assistant's lines, also where a progress line wraps one. Any other line matters
// if it tells something new about the session. In a JSON string every quote follows a backslash,
// so what a tool printed cannot look like one of these.

export const skimming: Skimming<State> = {
  // A search's fee is on the line of its result.
  needsEveryLine: ({ openSearches }) => openSearches.length > 0,

  matteringAfter({ threadId, sessionId, cwd, gitBranch, clientVersion }, { subagent }) {
    // A subagent's request in its parent's file says nothing of the main thread.
    if (threadId !== null && !subagent) return null;
    const endings = [
      'assistant"',
      'forkedFrom"',
      otherThan('sessionId', sessionId),
      otherThan('cwd', cwd ?? ''),
      otherThan('gitBranch', gitBranch ?? ''),
      otherThan('version', clientVersion ?? ''),
      ...(subagent ? [] : [otherThan('isSidechain', false)]),
    ];
    return new RegExp(`"(?:${endings.join('|')})`);
  },

  // Of all that a response says, only a search is billed apart from its usage.
  pare(entry) {
    const { message } = (entry.value ?? {}) as { message?: Record<string, unknown> | null };
    if (!message?.usage || typeof message.usage !== 'object') return;
    const { content, model } = message;
    if (model === SYNTHETIC_MODEL || !Array.isArray(content)) return;
    message.content = content.filter((block?: { name?: unknown }) => block?.name === 'WebSearch');
  },
};

/** The rest of a field, after its opening quote, that has any other value or spelling. */
function otherThan(field: string, value: string | boolean): string {
  const bytes = Buffer.from(JSON.stringify(value)).toString('latin1');
  return `${field}"(?!: ?${bytes.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')})`;
}
