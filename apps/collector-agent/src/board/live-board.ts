import { boardStateSchema, groupBy, type BoardSession, type Overlap } from '@burnwhy/contract';
import { DIALECTS, type AgentStore, type Machine } from '@burnwhy/normalize';
import { repoNameOf } from '@burnwhy/privacy';
import { Counts, type Ask } from './counts';
import { mergeGists, type Gist } from './gist';
import { overlapsAmong, type SessionEdit } from './overlaps';
import { Places } from './places';
import { RecentSources, type Sighting } from './recent-sources';
import { RollCall, type Presence } from './roll-call';
import { standingOf, type Evidence } from './standing';
import { RECENT_MS } from './windows';

export interface Entry extends Evidence {
  session: BoardSession;
  edits: SessionEdit[];
}

export interface Snapshot {
  at: string;
  /** By state, and in each the latest first. */
  entries: Entry[];
  overlaps: Overlap[];
}

interface Heard {
  gist: Gist;
  sighting: Sighting;
}

/** Whatever has the latest turn has the last word. Of equals, a tail is fresher than a count. */
function gistOf(heard: readonly Heard[]): Gist | undefined {
  const [first, ...rest] = heard
    .map(({ gist }) => gist)
    .sort((left, right) => (left.turn?.at ?? 0) - (right.turn?.at ?? 0));
  return first && rest.reduce(mergeGists, first);
}

function lastActiveAt({ gist, presence }: Evidence): number {
  const { registration, listing, endedAt } = presence ?? {};
  const times = [gist?.lastAt, registration?.statusAt, listing?.activeAt, endedAt];
  return Math.max(...times.map((time) => time ?? 0));
}

function inBoardOrder(left: Entry, right: Entry): number {
  const rank = ({ session }: Entry): number => boardStateSchema.options.indexOf(session.state);
  return rank(left) - rank(right) || lastActiveAt(right) - lastActiveAt(left);
}

/** The sessions that run on this machine. Looking costs the same however long they have run. */
export class LiveBoard {
  private readonly sources: RecentSources;
  private readonly rollCall: RollCall;
  private readonly counts: Counts;
  private places = new Places();
  private counting: Promise<void> = Promise.resolve();

  constructor(machines: readonly Machine[], findStores: () => AgentStore[], ask: Ask) {
    this.sources = new RecentSources(findStores);
    this.rollCall = new RollCall(machines);
    this.counts = new Counts(ask);
  }

  get stores(): AgentStore[] {
    return this.sources.stores;
  }

  get countingFault(): string | null {
    return this.counts.fault;
  }

  /** Reads only what is new at the ends of transcripts. What takes longer shows in a later look. */
  look(): Snapshot {
    return this.survey(false);
  }

  /** Waits until every session has been read and counted. */
  async lookThoroughly(): Promise<Snapshot> {
    this.survey(true);
    await this.counting;
    return this.survey(true);
  }

  private survey(thorough: boolean): Snapshot {
    const now = Date.now();
    if (this.sources.searchIfDue()) this.places = new Places();
    const present = this.rollCall.take(now);
    const open = [...present.values()].map(({ sessionId }) => sessionId);
    const sightings = this.sources.look(open, now, thorough);
    this.counting = this.counts.refresh(sightings, open);

    const heard = groupBy(
      sightings.flatMap((sighting) =>
        [...this.counts.gistsIn(sighting), ...sighting.gists].map((gist) => ({ gist, sighting })),
      ),
      ({ gist }) => gist.id,
    );
    const entries = [...new Set([...present.keys(), ...heard.keys()])]
      .flatMap((id) => this.entryOf(id, present.get(id), heard.get(id) ?? [], now) ?? [])
      .sort(inBoardOrder);
    const edits = entries.flatMap((entry) => (entry.session.state === 'ended' ? [] : entry.edits));
    return { at: new Date(now).toISOString(), entries, overlaps: overlapsAmong(edits) };
  }

  private entryOf(
    id: string,
    presence: Presence | undefined,
    heard: readonly Heard[],
    now: number,
  ): Entry | null {
    const gist = gistOf(heard);
    const dialect = presence?.dialect ?? DIALECTS.find((one) => one.id === gist?.agent);
    const sessionId = presence?.sessionId ?? gist?.sessionId;
    if (!dialect || sessionId === undefined) return null;
    const sightings = heard.map(({ sighting }) => sighting);
    const wouldRegister = sightings.some(({ path }) => this.rollCall.wouldRegister(path));
    const evidence = { dialect, gist, presence, wouldRegister };
    const activeAt = lastActiveAt(evidence);
    if (!presence && now - activeAt > RECENT_MS) return null;

    const { registration, listing } = presence ?? {};
    const directory = gist?.directory ?? registration?.directory ?? listing?.directory ?? null;
    const edits = gist ? this.editsOf(gist, now - RECENT_MS) : [];
    const [openCall] = gist?.turn?.openCalls.values() ?? [];
    const session: BoardSession = {
      id,
      sessionId,
      agent: dialect.id,
      ...standingOf(evidence, now),
      host: registration?.host ?? (listing ? 'desktop' : null),
      account: presence?.account ?? null,
      title: listing?.title ?? registration?.title ?? null,
      task: gist?.task ?? null,
      action: openCall ?? gist?.turn?.action ?? null,
      directory,
      repo: repoNameOf(gist?.remote ?? '') ?? (directory && this.places.repoOf(directory)),
      branch: gist?.branch ?? null,
      model: gist?.model ?? null,
      context: gist?.context ?? null,
      editedFiles: [...new Set(edits.map(({ path }) => path))],
      lastActiveAt: activeAt > 0 ? new Date(activeAt).toISOString() : null,
      hasTranscript: gist !== undefined,
      analysis: this.counts.analysisOf(id, sightings),
    };
    return { ...evidence, session, edits };
  }

  private editsOf({ id, edits }: Gist, since: number): SessionEdit[] {
    return [...edits]
      .filter(([, { at }]) => at >= since)
      .sort(([, left], [, right]) => right.at - left.at)
      .flatMap(([call, { at, paths }]) =>
        paths.map((path) => ({ ...this.places.fileAt(path), session: id, call: `${call} ${at}` })),
      );
  }
}
