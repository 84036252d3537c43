import type { Draft } from '../../adapter/drafts';
import { textOrNull } from '../../adapter/lenient';
import type { Envelope } from './line';
import { helperPurposeOf } from './requests';
import type { State } from './state';

// Enough for a dozen subagents that run side by side, each with parallel calls.
const MAX_INLINE_LINES = 64;

export interface Thread {
  /** Null for the main thread. */
  id: string | null;
  /** The `spawn` record, on a subagent's first line. */
  opening: Draft[];
}

/** A subagent's lines carry its parent's `sessionId`, so only this tells them apart. */
export function threadOf(state: State, line: Envelope, uuid: string): Thread {
  if (state.subagent) {
    const id = textOrNull(line.agentId) ?? state.subagent.id;
    const { type, toolUseId } = state.subagent;
    // Until a line names the session, all that is known of it may be this file's name.
    const opens = !state.isOpened && Boolean(line.sessionId) && !helperPurposeOf(id);
    state.isOpened ||= opens;
    return { id, opening: opens ? [spawnDraft(id, type, toolUseId)] : [] };
  }
  if (!line.isSidechain) return { id: null, opening: [] };
  if (line.agentId) return { id: line.agentId, opening: [] };

  // Version 1.0 names no subagent: its lines only point to one another.
  const known = state.inlineLines.find((earlier) => earlier.uuid === line.parentUuid);
  const id = known?.threadId ?? uuid;
  state.inlineLines = withLatest(state.inlineLines, { uuid, threadId: id });
  return { id, opening: known ? [] : [spawnDraft(id, null, null)] };
}

/** Makes room at the cost of a thread's older lines, so that a slow subagent is not forgotten. */
function withLatest(
  lines: State['inlineLines'],
  latest: State['inlineLines'][number],
): State['inlineLines'] {
  const all = [...lines, latest];
  if (all.length <= MAX_INLINE_LINES) return all;
  const superseded = all.findIndex(({ threadId }, index) =>
    all.slice(index + 1).some((later) => later.threadId === threadId),
  );
  return all.toSpliced(Math.max(superseded, 0), 1);
}

function spawnDraft(id: string, subagent: string | null, toolUseId: string | null): Draft {
  return { kind: 'spawn', childThreadId: id, parentThreadId: null, subagent, toolUseId };
}
