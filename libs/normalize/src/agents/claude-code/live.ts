import { z } from 'zod';
import {
  instantOf,
  optionalFlag,
  optionalNumber,
  optionalText,
  textOrNull,
} from '../../adapter/lenient';
import type { Listing, Registration } from '../../schemas/live';

const registrationSchema = z.object({
  pid: z.int32().min(1),
  sessionId: z.string().min(1),
  procStart: optionalText,
  cwd: optionalText,
  name: optionalText,
  nameSource: optionalText,
  kind: optionalText,
  entrypoint: optionalText,
  status: optionalText,
  waitingFor: optionalText,
  startedAt: optionalNumber,
  updatedAt: optionalNumber,
  statusUpdatedAt: optionalNumber,
  /** `session:@window.%pane` */
  tmux: optionalText,
});
type Entry = z.infer<typeof registrationSchema>;

const listingSchema = z.object({
  cliSessionId: z.string().min(1),
  cwd: optionalText,
  title: optionalText,
  isArchived: optionalFlag,
  lastActivityAt: optionalNumber,
});

function timeOrNull(epochMs: number | null | undefined): number | null {
  return instantOf(epochMs) === null ? null : (epochMs ?? null);
}

function statusOf({ status, waitingFor }: Entry): Registration['status'] {
  if (status === 'waiting') return waitingFor === 'permission prompt' ? 'permission' : 'dialog';
  if (status === 'busy') return 'working';
  // `shell` is at its prompt, while a command runs in the background.
  return status === 'idle' || status === 'shell' ? 'idle' : null;
}

function hostOf({ kind, entrypoint }: Entry): Registration['host'] {
  if (entrypoint?.includes('desktop')) return 'desktop';
  const isInteractive = (kind ?? 'interactive') === 'interactive';
  return isInteractive && (entrypoint ?? 'cli') === 'cli' ? 'terminal' : 'other';
}

export function registrationIn(value: unknown): Registration | null {
  const entry = registrationSchema.safeParse(value).data;
  if (!entry) return null;
  const host = hostOf(entry);
  return {
    pid: entry.pid,
    // Elsewhere than on Linux it is a date.
    startTicks: /^\d+$/.exec(entry.procStart ?? '')?.[0] ?? null,
    sessionId: entry.sessionId,
    directory: textOrNull(entry.cwd),
    title: entry.nameSource === 'derived' ? null : textOrNull(entry.name),
    host,
    status: statusOf(entry),
    statusAt: timeOrNull(entry.statusUpdatedAt ?? entry.updatedAt ?? entry.startedAt),
    // A headless run names the pane of the session that started it.
    pane: host === 'terminal' ? (/%\d+$/.exec(entry.tmux ?? '')?.[0] ?? null) : null,
  };
}

/** The index has a folder for each account, and in it one for each organisation. */
export function listingIn(value: unknown, folders: readonly string[]): Listing | null {
  const entry = listingSchema.safeParse(value).data;
  if (!entry || entry.isArchived) return null;
  return {
    sessionId: entry.cliSessionId,
    directory: textOrNull(entry.cwd),
    title: textOrNull(entry.title),
    accountId: folders.slice(-2).join(' '),
    activeAt: timeOrNull(entry.lastActivityAt),
  };
}
