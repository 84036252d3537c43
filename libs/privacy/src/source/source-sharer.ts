import type { SourceTally } from '@burnwhy/contract';
import type { NormalizedRecord } from '@burnwhy/normalize/schemas';
import type { SharerOptions } from '../options';
import { instant, usableInstant } from '../safe/bounds';
import { requestKey, sessionKey } from '../safe/digests';
import { createMask, type Mask } from '../safe/mask';
import { Places } from '../safe/places';
import { shareInstructions } from '../share-instructions';
import { type ConversationRecord, shareRecord } from '../share-record';
import { completeSession, startSession } from '../share-session';
import { Outbox, type Shareable } from './outbox';
import { RecentCalls } from './recent-calls';
import { initialState, remember, type SessionState, type SharerState } from './state';
import { countInTally } from './tally';

/** A file holds a session or two, a database any number. One that is forgotten starts anew. */
const MAX_SESSIONS = 100;

/** Turns one source's records, in order, into what may leave the machine. */
export class SourceSharer {
  private readonly progress: SharerState;
  private readonly mask: Mask;
  private readonly places: Places;
  private readonly calls: RecentCalls;
  private outbox = new Outbox();
  /** Saves hashing the session's id for every record. */
  private current?: { agent: string; sessionId: string; state: SessionState };

  constructor(
    private readonly options: SharerOptions,
    saved?: SharerState,
  ) {
    this.progress = saved ? structuredClone(saved) : initialState();
    this.mask = createMask(options.device);
    this.places = new Places(options, this.mask);
    this.calls = new RecentCalls(this.progress.recentCalls);
  }

  /** Takes the records of one entry. */
  add(records: readonly NormalizedRecord[]): void {
    this.progress.tally.entries += 1;
    for (const record of records) this.addRecord(record);
  }

  /** How many records and retractions are waiting. A session can be waiting without any. */
  get size(): number {
    return this.outbox.size;
  }

  take(): Shareable {
    const { contents } = this.outbox;
    this.outbox = new Outbox();
    return contents;
  }

  /** Counted from the source's beginning. */
  get tally(): SourceTally {
    return structuredClone(this.progress.tally);
  }

  /** Resumes after the last entry added. What is waiting is not in it, so `take` first. */
  get state(): SharerState {
    return structuredClone(this.progress);
  }

  private addRecord(record: NormalizedRecord): void {
    const { progress } = this;
    const ownTime = usableInstant(record.timestamp === null ? null : Date.parse(record.timestamp));
    progress.lastTime = ownTime ?? progress.lastTime;
    progress.lastRepo = this.places.repoOf(record.gitRemote, record.cwd) ?? progress.lastRepo;
    const at = progress.lastTime ?? instant(this.options.fallbackTime);
    const state = this.updateSession(record, at, ownTime !== undefined);

    if (record.kind === 'bookkeeping' || record.kind === 'unknown') {
      countInTally(progress.tally, record);
    } else if (record.kind === 'retraction') {
      for (const id of record.requestIds) this.outbox.retract(requestKey(record.agent, id));
    } else {
      this.share(record, at, state);
      if (!state.located && record.threadId === null) this.locate(record, state);
    }
  }

  private share(record: ConversationRecord, at: number, state: SessionState): void {
    const { mask, places, calls, progress } = this;
    const { device, fileExists, usageOnly, rules = [] } = this.options;
    const { seq, lastRepo: repo } = progress;
    const context = { at, seq, repo, device, mask, places, calls, rules, fileExists };
    const isWanted = !usageOnly || record.kind === 'request';
    this.outbox.add(state.session, isWanted ? shareRecord(record, context) : undefined);
    state.spoken = true;
    progress.seq += 1;
  }

  /** A session gets one snapshot of its instruction files, however often it grows. */
  private locate({ cwd, clientVersion }: NormalizedRecord, state: SessionState): void {
    const { places } = this;
    const directory = places.resolve(cwd, null);
    if (directory === null) return;
    state.located = true;
    const { usageOnly, instructionsIn } = this.options;
    const files = usageOnly ? null : instructionsIn?.(directory, clientVersion);
    if (!files) return;
    const { startedAt, repo } = state.session;
    this.outbox.add(state.session, shareInstructions(files, { startedAt, repo, places }));
  }

  private updateSession(record: NormalizedRecord, at: number, isOwnTime: boolean): SessionState {
    const state = this.sessionOf(record, at);
    const before = state.session;
    if (!state.dated) {
      // A start that may have been sent can only move earlier, as it does where sessions merge.
      const startedAt = state.spoken ? Math.min(before.startedAt, at) : at;
      if (startedAt !== before.startedAt) state.session = { ...before, startedAt };
      state.dated = isOwnTime;
    }
    state.session = completeSession(state.session, record, {
      repo: this.progress.lastRepo,
      storedAt: this.options.storedAt,
      mask: this.mask,
    });
    if (state.spoken && state.session !== before) this.outbox.add(state.session);
    return state;
  }

  private sessionOf(record: NormalizedRecord, at: number): SessionState {
    const { agent, sessionId } = record;
    if (this.current?.sessionId === sessionId && this.current.agent === agent) {
      return this.current.state;
    }
    const key = sessionKey(agent, sessionId);
    let state = this.progress.sessions.find(({ session }) => session.key === key);
    if (!state) {
      state = { session: startSession(record, at), dated: false, spoken: false, located: false };
      remember(this.progress.sessions, state, MAX_SESSIONS);
    }
    this.current = { agent, sessionId, state };
    return state;
  }
}
