import { groupBy, type SessionDetail, type SessionView } from '@burnwhy/contract';

/** Once records have expired, only what analysis stored still covers the whole session. */
export function withStoredFigures(view: SessionView, stored: SessionDetail): SessionView {
  const { prompts, toolCalls, subagents, score } = stored;
  const flagsOf = groupBy(stored.flags, ({ thread }) => thread);
  return {
    ...view,
    prompts,
    toolCalls,
    subagents,
    score,
    lastActiveAt: Math.max(view.lastActiveAt, Date.parse(stored.lastActiveAt)),
    causes: stored.causes.map(({ kind, name, usd }) => ({ kind, name, usd })),
    threads: view.threads.map((thread) => ({ ...thread, flags: flagsOf.get(thread.id) ?? [] })),
  };
}
