import { z } from 'zod';
import { textOrNull } from '../../adapter/lenient';
import type { SessionMeta } from './line';

/** Where a thread came from, as its first `session_meta` tells. */
export const originSchema = z.object({
  id: z.string(),
  /** The thread whose history, and perhaps counters, it may have started with. */
  copiedFrom: z.string().nullable(),
  /** The thread that it is a subagent of. */
  spawnedBy: z.string().nullable(),
});
export type Origin = z.infer<typeof originSchema>;

export function originOf(id: string, meta: SessionMeta): Origin {
  const subagent = meta.source?.subagent;
  const spawn = typeof subagent === 'object' ? subagent.thread_spawn : null;
  const forkedFrom = textOrNull(meta.forked_from_id);
  const parent = textOrNull(meta.parent_thread_id) ?? textOrNull(spawn?.parent_thread_id);
  return {
    id,
    copiedFrom: forkedFrom ?? parent,
    spawnedBy: parent ?? (subagent === undefined ? null : forkedFrom),
  };
}

export function subagentTypeOf(meta: SessionMeta): string | null {
  const subagent = meta.source?.subagent;
  if (typeof subagent === 'string') return subagent;
  return textOrNull(subagent?.thread_spawn?.agent_role ?? meta.agent_role);
}

type Link = 'copiedFrom' | 'spawnedBy';

/** Follows one kind of link up from a thread, as far as the known threads reach. Nearest first. */
export function ancestryOf(id: string, link: Link, threads: readonly Origin[]): string[] {
  const ancestry: string[] = [];
  for (;;) {
    const next = threads.find((thread) => thread.id === (ancestry.at(-1) ?? id))?.[link];
    if (!next || next === id || ancestry.includes(next)) return ancestry;
    ancestry.push(next);
  }
}

export function rootOf(id: string, link: Link, threads: readonly Origin[]): string {
  return ancestryOf(id, link, threads).at(-1) ?? id;
}
