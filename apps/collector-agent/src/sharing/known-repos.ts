import { groupsOf, sumOf } from '@burnwhy/contract';
import { t } from '@burnwhy/messages';
import type { Decision } from '@burnwhy/privacy';
import { SourceCache } from '../history/source-cache';
import type { Folders } from '../machine/folders';
import { findStores, sourcesOf } from '../machine/stores';
import type { Progress } from '../sources/progress';
import { showProgress } from '../terminal/output';
import type { Terms } from './terms';

/** Null is work outside any repository. */
export interface KnownRepo {
  repo: string | null;
  transcripts: number;
  records: number;
}

export type RepoSharing = KnownRepo & Decision;

/** The repositories that this machine's transcripts were written in. */
export function knownRepos(folders: Folders): KnownRepo[] {
  const cache = SourceCache.ofUsage(folders);
  showProgress(t('Reading transcripts'));
  const read = sourcesOf(findStores()).map((found) => cache.read(found).progress);
  showProgress('');
  return reposIn(read);
}

/** The busiest first. */
export function reposIn(read: readonly Progress[]): KnownRepo[] {
  const counts = read.flatMap(({ repos }) => repos).filter(({ records }) => records > 0);
  return groupsOf(counts, ({ repo }) => repo)
    .map((group) => ({
      repo: group[0].repo,
      transcripts: group.length,
      records: sumOf(group, ({ records }) => records),
    }))
    .sort((left, right) => right.records - left.records);
}

export function withLevels(repos: readonly KnownRepo[], terms: Terms): RepoSharing[] {
  return repos.map((known) => ({ ...known, ...terms.decide(known.repo) }));
}
