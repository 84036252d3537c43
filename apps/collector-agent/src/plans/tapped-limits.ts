import type { Account, UsageLimit } from '@burnwhy/normalize/status-line';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Folders } from '../machine/folders';
import { readJsonFile, writeJsonFileIfPossible } from '../state/json-file';

/** A status line is redrawn many times a second. */
const REWRITE_AFTER_MS = 60_000;

const tappedSchema = z.object({
  agent: z.string(),
  account: z.nullable(
    z.object({ id: z.string(), name: z.nullable(z.string()), tier: z.nullable(z.string()) }),
  ),
  at: z.number(),
  limits: z.array(z.object({ minutes: z.number(), usedShare: z.number(), resetsAt: z.number() })),
});

export interface Tapped {
  agent: string;
  account: Account | null;
  at: number;
  limits: UsageLimit[];
}

function folderOf({ state }: Folders): string {
  return join(state, 'plan-limits');
}

/** A reset far beyond its own window would outrank every true reading from then on. */
function isPlausible({ minutes, resetsAt }: UsageLimit, now: number): boolean {
  return resetsAt <= now + 2 * minutes * 60_000;
}

/** An idle session goes on showing what it last heard, so the last word is not the latest. */
function latestOf(limits: readonly UsageLimit[]): UsageLimit[] {
  const byAge = limits.toSorted(
    (left, right) =>
      left.minutes - right.minutes ||
      left.resetsAt - right.resetsAt ||
      left.usedShare - right.usedShare,
  );
  return [...new Map(byAge.map((limit) => [limit.minutes, limit])).values()];
}

/** Each account has a file, so that no session has to wait for another's. */
export function recordLimits(folders: Folders, tapped: Tapped): void {
  const name = `${tapped.agent} ${tapped.account?.id ?? ''}`.replace(/[^\w-]/g, '_');
  const path = join(folderOf(folders), `${name}.json`);
  const known = readJsonFile(path, tappedSchema);
  const limits = latestOf(
    [...(known?.limits ?? []), ...tapped.limits].filter((limit) => isPlausible(limit, tapped.at)),
  );
  const isNews = JSON.stringify(limits) !== JSON.stringify(known?.limits);
  if (isNews || tapped.at - (known?.at ?? 0) >= REWRITE_AFTER_MS) {
    writeJsonFileIfPossible(path, { ...tapped, limits });
  }
}

export function tappedLimits(folders: Folders): Tapped[] {
  const folder = folderOf(folders);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readJsonFile(join(folder, name), tappedSchema) ?? []);
}
