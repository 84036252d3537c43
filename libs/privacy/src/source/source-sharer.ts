import type { SourceTally } from '@burnwhy/contract';
import type { NormalizedRecord } from '@burnwhy/normalize/schemas';
import type { SharerOptions } from '../options';
import { instant, usableInstant } from '../safe/bounds';
import { idKey, requestKey } from '../safe/digests';
import { createMask, createTextMask, type Mask } from '../safe/mask';
import { Places } from '../safe/places';
import { shareInstructions } from '../share-instructions';
import { type ConversationRecord, shareRecord } from '../share-record';
import { completeSession, startSession } from '../share-session';
import { noteCall, shareText } from '../text/share-text';
import { type Admission, Gate } from './gate';
import { Outbox, type Shareable } from './outbox';
import { RecentCalls } from './recent-calls';
import {
  emptyTally,
  initialState,
  remember,
  type RepoCount,
  type SessionState,
  type SharerState,
  type Visit,
} from './state';
import { countEntry, sumTallies } from './tally';
import { Visits } from './visits';

/** A file holds a session or two, a database any number. A forgotten header merges with its new one. */
const MAX_SESSIONS = 100;
const LOG = 'log';

/** Turns one source's records, in order, into what may leave the machine. */
export class SourceSharer {
  private readonly progress: SharerState;
  private readonly mask: Mask;
  private readonly textMask: Mask;
  private readonly places: Places;
  private readonly visits: Visits;
  private readonly gate: Gate;
  private readonly calls: RecentCalls;
  private outbox = new Outbox();
  private part = LOG;
  private hasAdmitted = false;
  private hasRefused = false;

  constructor(
    private readonly options: SharerOptions,
    saved?: SharerState,
  ) {
    this.progress = saved ? structuredClone(saved) : initialState();
    this.mask = createMask(options.device);
    this.places = new Places(options, this.mask);
    this.textMask = createTextMask(options.device);
    this.visits = new Visits(this.progress.visits);
    this.gate = new Gate(this.progress, this.places, options.sharing);
    this.calls = new RecentCalls(this.progress.recentCalls);
  }

  /**
   * Turns to a conversation whose entries can change. It is counted anew, from the entries that
   * were added before and still stand, so that those which come again count once.
   */
  beginConversation(name: string, unchanged: readonly NormalizedRecord[][]): void {
    const { progress } = this;
    this.part = idKey(name);
    this.hasAdmitted = this.hasRefused = false;
    progress.tallies[this.part] = emptyTally();
    progress.sharedTally = emptyTally();
    for (const records of unchanged) {
      const passed = records.filter((record) => this.gate.hasPassed(this.visits.of(record)));
      this.count(records, passed);
      // Its result may be yet to come, after other conversations have pushed it out of memory.
      for (const record of this.options.sharing ? passed : []) {
        if (record.kind === 'tool-call') noteCall(record, progress.textCalls);
      }
    }
  }

  /** Takes the records of one entry. */
  add(records: readonly NormalizedRecord[]): void {
    const admitted = records.filter((record) => this.addRecord(record));
    this.count(records, admitted);
    this.hasAdmitted ||= admitted.length > 0;
    this.hasRefused ||= admitted.length < records.length;
  }

  /** How many records and retractions are waiting. A session can be waiting without any. */
  get size(): number {
    return this.outbox.size;
  }

  /** How many characters of text are waiting. */
  get textLength(): number {
    return this.outbox.textLength;
  }

  /** Nothing may be said of the log or the conversation, not even that there was something. */
  get isSilent(): boolean {
    return !this.hasAdmitted && (this.hasRefused || this.gate.hidesSource);
  }

  take(): Shareable {
    const contents = this.outbox.contents(this.options.sharing?.redactor);
    this.outbox = new Outbox();
    return contents;
  }

  /** Of the whole source. They do not leave. */
  get counts(): { tally: SourceTally; repos: RepoCount[] } {
    const { tallies, repos } = this.progress;
    return { tally: sumTallies(Object.values(tallies)), repos: structuredClone(repos) };
  }

  /** Counted from the beginning of the log or the conversation. */
  get sharedTally(): SourceTally {
    return structuredClone(this.progress.sharedTally);
  }

  /** Resumes after the last entry added. What is waiting is not in it, so `take` first. */
  get state(): SharerState {
    return structuredClone(this.progress);
  }

  private count(records: readonly NormalizedRecord[], admitted: readonly NormalizedRecord[]): void {
    const { tallies, sharedTally } = this.progress;
    countEntry((tallies[this.part] ??= emptyTally()), records);
    if (admitted.length > 0 || !this.gate.hidesSource) countEntry(sharedTally, admitted);
  }

  /** Says whether any of it may leave. */
  private addRecord(given: NormalizedRecord): boolean {
    const ownTime = usableInstant(given.timestamp === null ? null : Date.parse(given.timestamp));
    const visit = this.visits.of(given);
    visit.lastTime = ownTime ?? visit.lastTime;
    const at = visit.lastTime ?? instant(this.options.fallbackTime);

    const admission = this.gate.admit(given, visit);
    if (admission.level === 'off') return false;
    const { branch } = admission;
    const record = branch === given.gitBranch ? given : { ...given, gitBranch: branch };
    const state = this.sessionOf(visit.session, record, at);
    this.updateSession(state, record, ownTime, admission);

    if (record.kind === 'bookkeeping' || record.kind === 'unknown') return true;
    if (record.kind === 'retraction') {
      for (const id of record.requestIds) this.outbox.retract(requestKey(record.agent, id));
    } else {
      this.share(record, at, state, admission);
      if (!visit.located && record.threadId === null) this.locate(record, state, visit);
    }
    return true;
  }

  private share(
    record: ConversationRecord,
    at: number,
    state: SessionState,
    { level, repo }: Admission,
  ): void {
    const { mask, places, calls, progress } = this;
    const { device, fileExists, usageOnly, omits, sharing, rules = [] } = this.options;
    const { seq } = progress;
    const context = { at, seq, repo, device, mask, places, calls, rules, fileExists, omits };
    const isWanted = !usageOnly || record.kind === 'request';
    const shared = isWanted ? shareRecord(record, context) : undefined;
    const text =
      shared && sharing && level === 'text'
        ? shareText(record, shared, {
            redactor: sharing.redactor,
            mask: this.textMask,
            places,
            calls: progress.textCalls,
          })
        : undefined;
    this.outbox.add(state.session, shared, text);
    if (shared && record.text) this.options.witness?.text(state.session.key, shared, record.text);
    state.spoken = true;
    progress.seq += 1;
  }

  /** A session gets one snapshot of its instruction files, however often it grows. */
  private locate(
    { cwd, clientVersion }: NormalizedRecord,
    state: SessionState,
    visit: Visit,
  ): void {
    const { places } = this;
    const directory = places.resolve(cwd, null);
    if (directory === null) return;
    visit.located = true;
    const { usageOnly, omits, instructionsIn } = this.options;
    const files = usageOnly || omits ? null : instructionsIn?.(directory, clientVersion);
    if (!files) return;
    const { startedAt, repo } = state.session;
    this.outbox.add(state.session, shareInstructions(files, { startedAt, repo, places }));
  }

  private updateSession(
    state: SessionState,
    record: NormalizedRecord,
    ownTime: number | undefined,
    { repo, followsWithheld }: Admission,
  ): void {
    const before = state.session;
    if (!state.dated && ownTime !== undefined) {
      // A start that may have been sent can only move earlier, as it does where sessions merge.
      const startedAt = state.spoken ? Math.min(before.startedAt, ownTime) : ownTime;
      if (startedAt !== before.startedAt) state.session = { ...before, startedAt };
      state.dated = true;
    }
    state.session = completeSession(state.session, record, {
      repo,
      storedAt: followsWithheld ? null : this.options.storedAt,
      mask: this.mask,
    });
    if (state.spoken && state.session !== before) this.outbox.add(state.session);
  }

  private sessionOf(key: string, record: NormalizedRecord, at: number): SessionState {
    let state = this.progress.sessions.findLast(({ session }) => session.key === key);
    if (!state) {
      state = { session: startSession(record, at), dated: false, spoken: false };
      remember(this.progress.sessions, state, MAX_SESSIONS);
    }
    return state;
  }
}
