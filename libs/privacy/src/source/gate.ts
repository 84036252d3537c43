import type { SharingLevel } from '@burnwhy/contract';
import type { NormalizedRecord } from '@burnwhy/normalize/schemas';
import { lowerOf } from '../levels/decide-level';
import type { Sharing } from '../options';
import { idKey } from '../safe/digests';
import type { Places } from '../safe/places';
import { reachOf } from '../text/reach';
import type { RepoCount, SharerState, Visit } from './state';

/** What may leave of one record. */
export interface Admission {
  level: SharingLevel;
  repo: string | undefined;
  /** Null for a branch that was last seen in a repository that is off. */
  branch: string | null;
  /** An earlier part of its session was withheld. */
  followsWithheld: boolean;
}

/**
 * Follows each session from one repository to the next, and gives every record the level of the
 * place where it was written. Text ends for good once a session has been anywhere stricter, since
 * the model can repeat from then on what it saw there.
 */
export class Gate {
  constructor(
    private readonly state: Pick<SharerState, 'repos'>,
    private readonly places: Places,
    /** Absent for local reports, which see every record and need no text. */
    private readonly sharing: Sharing | undefined,
  ) {}

  admit(record: NormalizedRecord, visit: Visit): Admission {
    this.move(visit, record);
    const isConversation = record.kind !== 'bookkeeping' && record.kind !== 'unknown';
    const here = visit.places ?? [null];
    if (isConversation) for (const repo of here) this.countOf(repo).records += 1;

    // The repository that a record is put down to must be one that may be named.
    let level = this.lowestOf([...here, ...(visit.repo ? [visit.repo] : [])], visit);
    if (isConversation && visit.repo) this.countOf(visit.repo);
    if (isConversation && visit.places) {
      visit.muted ||= level !== 'text' || this.reachesStricter(record, visit);
      visit.withheld ||= level === 'off';
    }
    if (visit.muted) level = lowerOf(level, 'metadata');

    const { gitBranch } = record;
    if (level === 'off' && gitBranch) visit.withheldBranch = idKey(gitBranch);
    // Some agents go on naming the branch of the directory where they started.
    const isStale = visit.withheldBranch && gitBranch && idKey(gitBranch) === visit.withheldBranch;
    const branch = isStale ? null : gitBranch;
    return { level, repo: visit.repo, branch, followsWithheld: visit.withheld };
  }

  /** Nothing that the session has said so far was withheld. */
  hasPassed(visit: Visit): boolean {
    return !visit.withheld && this.lowestOf(visit.places ?? [null], visit) !== 'off';
  }

  /** Even a source's name and size stay here, unless a part of it leaves. */
  get hidesSource(): boolean {
    const repos = this.state.repos.length > 0 ? this.state.repos : [{ repo: null }];
    return repos.some(({ repo }) => this.sharing?.levelOf(repo) === 'off');
  }

  private move(visit: Visit, { gitRemote, cwd }: NormalizedRecord): void {
    const named = this.places.repoName(gitRemote);
    if (named === null && cwd === null) return;
    const around = this.places.repoAt(cwd) ?? null;
    visit.repo = named ?? around ?? visit.repo;
    // A transcript names the remote that it started with, wherever it has gone since.
    const differs = named !== null && around !== null && named !== around;
    visit.places = differs ? [named, around] : [named ?? around];
  }

  private reachesStricter(record: NormalizedRecord, visit: Visit): boolean {
    const { repos, looksAbove } = reachOf(record, this.places, visit.lookedAbove);
    if (looksAbove) visit.lookedAbove = true;
    for (const repo of repos) this.countOf(repo);
    return this.lowestOf(repos, visit) !== 'text';
  }

  private lowestOf(repos: readonly (string | null)[], visit: Visit): SharingLevel {
    const { sharing } = this;
    if (!sharing) return 'metadata';
    const level = repos.map(sharing.levelOf).reduce(lowerOf, 'text');
    return level === 'metadata' && visit.session === sharing.sharedSession ? 'text' : level;
  }

  private countOf(repo: string | null): RepoCount {
    let count = this.state.repos.find((known) => known.repo === repo);
    if (!count) this.state.repos.push((count = { repo, records: 0 }));
    return count;
  }
}
