import { ensure } from '@burnwhy/contract';
import {
  accountOf,
  readLiveSessions,
  type Account,
  type Dialect,
  type Listing,
  type Machine,
  type Registration,
} from '@burnwhy/normalize';
import { sessionKey } from '@burnwhy/privacy';
import { sep } from 'node:path';
import { isRunning } from '../machine/processes';
import { LISTED_MS, RECENT_MS } from './windows';

/** An agent's settings can run to megabytes. */
const ACCOUNT_KEPT_MS = 30_000;

/** What an agent itself says of one session. */
export interface Presence {
  dialect: Dialect;
  sessionId: string;
  account: string | null;
  /** As it was last seen. */
  registration: Registration | null;
  /** When its process was found gone. */
  endedAt: number | null;
  listing: Listing | null;
}

/** The process of a session, while it runs. */
export function processOf(presence: Presence | undefined): Registration | null {
  return presence?.endedAt === null ? presence.registration : null;
}

function nameOfAccount(id: string, signedIn: Account | null): string {
  return (id === signedIn?.id ? signedIn.name : null) ?? id.slice(0, 8);
}

/** Follows the agents' registries and desktop indexes from one poll to the next. */
export class RollCall {
  private present = new Map<string, Presence>();
  private registryRoots: string[] = [];
  private accounts = { at: -Infinity, byPlace: new Map<string, Account | null>() };

  constructor(private readonly machines: readonly Machine[]) {}

  /** Whether the session in this transcript would be in a registry if it ran here. */
  wouldRegister(path: string): boolean {
    return this.registryRoots.some((root) => path.startsWith(root + sep));
  }

  /** By the session's key. */
  take(now: number): Map<string, Presence> {
    const present = this.read(now);
    const pids = new Set([...present.values()].map(({ registration }) => registration?.pid));
    for (const [id, before] of this.present) {
      const { registration } = before;
      const current = present.get(id);
      if (!registration || current?.registration) continue;
      if (before.endedAt === null && !pids.has(registration.pid) && isRunning(registration)) {
        // Its file was caught in mid-write. Without a status, nothing is typed into it.
        present.set(id, { ...before, registration: { ...registration, status: null } });
      } else if (!current && now - (before.endedAt ?? now) < RECENT_MS) {
        present.set(id, { ...before, endedAt: before.endedAt ?? now });
      }
    }
    this.present = present;
    return present;
  }

  private read(now: number): Map<string, Presence> {
    const present = new Map<string, Presence>();
    this.registryRoots = [];
    for (const [place, machine] of this.machines.entries()) {
      for (const live of readLiveSessions(machine, now - LISTED_MS)) {
        const { dialect, registryRoots, registrations, listings } = live;
        this.registryRoots.push(...registryRoots);
        const signedIn = this.accountIn(`${place} ${dialect.id}`, now, () =>
          accountOf(dialect.id, machine),
        );
        const presenceOf = (sessionId: string): Presence =>
          ensure(present, sessionKey(dialect.id, sessionId), () => ({
            dialect,
            sessionId,
            account: signedIn?.name ?? null,
            registration: null,
            endedAt: null,
            listing: null,
          }));

        // Of two processes on one session, the one that stirred last stands for it.
        registrations.sort((left, right) => (left.statusAt ?? 0) - (right.statusAt ?? 0));
        for (const registration of registrations.filter(isRunning)) {
          presenceOf(registration.sessionId).registration = registration;
        }
        for (const listing of listings) {
          if (now - (listing.activeAt ?? now) > LISTED_MS) continue;
          const presence = presenceOf(listing.sessionId);
          if (presence.listing || presence.registration?.host === 'terminal') continue;
          presence.listing = listing;
          presence.account = nameOfAccount(listing.accountId, signedIn);
        }
      }
    }
    return present;
  }

  private accountIn(place: string, now: number, read: () => Account | null): Account | null {
    if (now - this.accounts.at > ACCOUNT_KEPT_MS) this.accounts = { at: now, byPlace: new Map() };
    return ensure(this.accounts.byPlace, place, read);
  }
}
