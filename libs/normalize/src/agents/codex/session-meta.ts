import { BOOKKEEPING, type Draft } from '../../adapter/drafts';
import { textOrNull } from '../../adapter/lenient';
import type { SessionMeta } from './line';
import { ancestryOf, originOf, rootOf, subagentTypeOf } from './lineage';
import type { State } from './state';

export function readSessionMeta(state: State, meta: SessionMeta): Draft {
  const origin = originOf(textOrNull(meta.id) ?? state.sessionId, meta);
  if (state.hasMeta) {
    // Only the first identifies the file. An ancestor's copy can still name an older ancestor,
    // which keeps request ids the same after the ancestor's own rollout is gone.
    if (state.isDerived && origin.id === state.family && origin.copiedFrom) {
      state.family = origin.copiedFrom;
      state.nearerKin = [...state.nearerKin, origin.id].filter((kin) => kin !== state.family);
    }
    return BOOKKEEPING;
  }

  const threads = [origin, ...state.ancestors];
  const { id, copiedFrom, spawnedBy } = origin;
  const namedRoot = spawnedBy && meta.session_id !== id ? textOrNull(meta.session_id) : null;
  state.hasMeta = true;
  state.ancestors = [];
  state.sessionId = namedRoot ?? rootOf(id, 'spawnedBy', threads);
  state.threadId = spawnedBy ? id : null;
  state.forkedFrom = copiedFrom && !spawnedBy ? rootOf(copiedFrom, 'spawnedBy', threads) : null;
  state.family = rootOf(id, 'copiedFrom', threads);
  state.nearerKin = ancestryOf(id, 'copiedFrom', threads).slice(0, -1);
  state.isDerived = Boolean(copiedFrom ?? meta.history_base);
  state.cwd = textOrNull(meta.cwd);
  state.gitBranch = textOrNull(meta.git?.branch);
  state.gitRemote = withoutCredentials(textOrNull(meta.git?.repository_url));
  state.clientVersion = textOrNull(meta.cli_version);
  state.provider = textOrNull(meta.model_provider);

  if (!spawnedBy) return BOOKKEEPING;
  return {
    kind: 'spawn',
    childThreadId: id,
    parentThreadId: spawnedBy === state.sessionId ? null : spawnedBy,
    subagent: subagentTypeOf(meta),
  };
}

// The state is saved to disk, and a remote can hold an access token.
function withoutCredentials(remote: string | null): string | null {
  return remote?.replace(/^(https?:\/\/)[^/]*@/i, '$1') ?? null;
}
